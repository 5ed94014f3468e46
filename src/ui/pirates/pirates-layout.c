#include "pirates-layout.h"

#include "mm-widgets.h"
#include "pirates-table.h"

#define GAP 8
#define TIGHT_GAP 3
#define LEAST_WIDTH 340
#define LEAST_HEIGHT 300
#define LEAST_PANEL 290
#define WIDEST_PANEL 430
#define TALLEST_ROW 88
#define LEAST_ROW_WIDTH 112
#define FULL_ROW_WIDTH 250
#define LEAST_LOG 38

struct _PiratesLayout
{
  GtkWidget parent_instance;

  GtkWidget *board;
  GtkWidget *rows[PIRATES_MAX_SEATS];
  int n_rows;
  GtkWidget *bar;
  GtkWidget *log;
};

G_DEFINE_FINAL_TYPE (PiratesLayout, pirates_layout, GTK_TYPE_WIDGET)

int
pirates_measure_height (GtkWidget *widget, int width)
{
  int least_width;
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), &height, NULL,
                      NULL, NULL);
  return height;
}

void
pirates_place (GtkWidget *child, int x, int y, int width, int height)
{
  GtkWidget *parent = gtk_widget_get_parent (child);
  int least_width;

  if (!gtk_widget_should_layout (child))
    return;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX (width, least_width);
  height = MAX (height, pirates_measure_height (child, width));
  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    x = gtk_widget_get_width (parent) - x - width;
  gtk_widget_size_allocate (child, &(GtkAllocation){ x, y, width, height }, -1);
}

static int
count_lines (PiratesLayout *self, int columns)
{
  return (self->n_rows + columns - 1) / columns;
}

static int
measure_bar (PiratesLayout *self, int width, int gap)
{
  return gtk_widget_get_visible (self->bar) ? pirates_measure_height (self->bar, width) + gap : 0;
}

static void
place_panel (PiratesLayout *self, GdkRectangle area, int columns, int row_height, int gap)
{
  int pitch = (area.width + gap) / columns;
  int bar = measure_bar (self, area.width, gap);
  int y = area.y + count_lines (self, columns) * (row_height + gap);

  for (int i = 0; i < self->n_rows; i++)
    pirates_place (self->rows[i], area.x + i % columns * pitch,
                   area.y + i / columns * (row_height + gap), pitch - gap, row_height);
  pirates_place (self->bar, area.x, y, area.width, bar - gap);
  pirates_place (self->log, area.x, y + bar, area.width, area.y + area.height - y - bar);
}

static void
place_side_by_side (PiratesLayout *self, int width, int height)
{
  int panel = CLAMP (width - height - GAP, LEAST_PANEL, WIDEST_PANEL);
  GdkRectangle area = { width - panel - GAP, GAP, panel, height - 2 * GAP };
  int least = pirates_measure_height (self->rows[0], panel);
  int room = (area.height - measure_bar (self, panel, GAP)) * 7 / 10;
  int gap = room / self->n_rows < least * 3 / 2 ? TIGHT_GAP : GAP * 3 / 4;
  int columns = room / self->n_rows - gap < least ? 2 : 1;
  int row = room / count_lines (self, columns) - gap;

  pirates_place (self->board, GAP, GAP, area.x - 2 * GAP, area.height);
  place_panel (self, area, columns,
               columns > 1 ? least : CLAMP (row, least, MAX (MIN (TALLEST_ROW, panel / 4), least)),
               gap);
}

static void
place_stacked (PiratesLayout *self, int width, int height)
{
  int inner = width - 2 * TIGHT_GAP;
  int row = pirates_measure_height (self->rows[0], inner);
  int lines = count_lines (self, MAX (inner / LEAST_ROW_WIDTH, 1));
  int rest = measure_bar (self, inner, TIGHT_GAP) + LEAST_LOG + 2 * TIGHT_GAP;
  int roomy_lines = count_lines (self, MAX (inner / FULL_ROW_WIDTH, 1));
  int board;

  if (height - width - rest >= roomy_lines * (row * 3 / 2 + TIGHT_GAP))
    {
      lines = roomy_lines;
      row = row * 3 / 2;
    }
  board = MIN (height - rest - lines * (row + TIGHT_GAP), width);
  pirates_place (self->board, 0, 0, width, board);
  place_panel (
      self, (GdkRectangle){ TIGHT_GAP, board + TIGHT_GAP, inner, height - board - 2 * TIGHT_GAP },
      count_lines (self, lines), row, TIGHT_GAP);
}

static void
pirates_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PiratesLayout *self = PIRATES_LAYOUT (widget);
  int panel_below = 3 * pirates_measure_height (self->rows[0], width) + LEAST_LOG;

  /* Whichever leaves the larger chart. */
  if (MIN (width - LEAST_PANEL - 3 * GAP, height) > MIN (width, height - panel_below))
    place_side_by_side (self, width, height);
  else
    place_stacked (self, width, height);
}

static void
pirates_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : LEAST_HEIGHT;
}

static void
pirates_layout_dispose (GObject *object)
{
  mm_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (pirates_layout_parent_class)->dispose (object);
}

static void
pirates_layout_class_init (PiratesLayoutClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pirates_layout_dispose;
  GTK_WIDGET_CLASS (klass)->measure = pirates_layout_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = pirates_layout_size_allocate;
  GTK_WIDGET_CLASS (klass)->focus = mm_focus_children;
}

static void
pirates_layout_init (PiratesLayout *self)
{
}

GtkWidget *
pirates_layout_new (GtkWidget *board, GtkWidget *const *rows, int n_rows, GtkWidget *bar,
                    GtkWidget *log)
{
  PiratesLayout *self = g_object_new (PIRATES_TYPE_LAYOUT, NULL);
  GtkWidget *widget = GTK_WIDGET (self);

  self->n_rows = n_rows;
  gtk_widget_set_parent (self->board = board, widget);
  for (int i = 0; i < n_rows; i++)
    gtk_widget_set_parent (self->rows[i] = rows[i], widget);
  gtk_widget_set_parent (self->bar = bar, widget);
  gtk_widget_set_parent (self->log = log, widget);
  return widget;
}
