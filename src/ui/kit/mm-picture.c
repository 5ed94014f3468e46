#include "mm-picture.h"

#include <math.h>

#include "mm-art.h"
#include "mm-svg.h"

struct _MmPicture
{
  GtkWidget parent_instance;

  char *art;
  int fluid_width; /* 0 for a fixed size */
};

G_DEFINE_FINAL_TYPE (MmPicture, mm_picture, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
mm_picture_get_request_mode (GtkWidget *widget)
{
  return MM_PICTURE (widget)->fluid_width > 0 ? GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH
                                              : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
mm_picture_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
  MmPicture *self = MM_PICTURE (widget);

  *minimum = 0;
  *natural = self->fluid_width;
  if (self->fluid_width > 0 && self->art != NULL && orientation == GTK_ORIENTATION_VERTICAL)
    {
      graphene_size_t size = mm_svg_get_size (self->art);

      *natural =
          (int) roundf ((for_size < 0 ? self->fluid_width : for_size) * size.height / size.width);
    }
}

static void
mm_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MmPicture *self = MM_PICTURE (widget);

  if (self->art != NULL)
    mm_art_snapshot (
        widget, snapshot, self->art,
        &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

static void
mm_picture_finalize (GObject *object)
{
  g_free (MM_PICTURE (object)->art);

  G_OBJECT_CLASS (mm_picture_parent_class)->finalize (object);
}

static void
mm_picture_class_init (MmPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_picture_finalize;
  widget_class->get_request_mode = mm_picture_get_request_mode;
  widget_class->measure = mm_picture_measure;
  widget_class->snapshot = mm_picture_snapshot;
  gtk_widget_class_set_css_name (widget_class, "art");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mm_picture_init (MmPicture *self)
{
}

GtkWidget *
mm_picture_new (const char *art, int width, int height)
{
  MmPicture *self =
      g_object_new (MM_TYPE_PICTURE, "width-request", width, "height-request", height, NULL);

  self->art = g_strdup (art);
  return GTK_WIDGET (self);
}

GtkWidget *
mm_picture_new_fluid (const char *art, int natural_width)
{
  GtkWidget *widget = mm_picture_new (art, -1, -1);

  MM_PICTURE (widget)->fluid_width = natural_width;
  return widget;
}
