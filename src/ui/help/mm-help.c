#include "mm-help.h"

#include <glib/gi18n-lib.h>

#include "help-page.h"
#include "mm-dialog.h"
#include "mm-picture.h"
#include "mm-widgets.h"

#define HELP_WIDTH 640
#define TWO_COLUMN_WIDTH 520
#define LINK_ART 40

#define MM_TYPE_HELP (mm_help_get_type ())
G_DECLARE_FINAL_TYPE (MmHelp, mm_help, MM, HELP, MmDialog)

struct _MmHelp
{
  MmDialog parent_instance;

  GtkWidget *contents_button;
  MmHelpTopic topic;
};

G_DEFINE_FINAL_TYPE (MmHelp, mm_help, MM_TYPE_DIALOG)

typedef struct
{
  const char *title;
  const HelpEntry *entries;
} Chapter;

static const Chapter chapters[] = {
  { N_ ("Miles & Masts"), help_app_entries },
  { N_ ("InterState"), help_interstate_entries },
  { N_ ("Captured by Pirates!"), help_pirates_entries },
};

static GtkWidget *
link_new (const HelpEntry *entry)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_box_append (box, mm_picture_new (entry->art, LINK_ART, LINK_ART));
  gtk_box_append (box, help_label_new (_ (entry->title), NULL));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", entry->topic);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "help.show");
  mm_set_spoken_name (button, _ (entry->title));
  return mm_styled (button, "help-link");
}

/* Returns the link to `marked`, or NULL if that is in another chapter. */
static GtkWidget *
list_chapter (GtkBox *body, const Chapter *chapter, int columns, MmHelpTopic marked)
{
  GtkGrid *links = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                                 "row-spacing", 6, NULL);
  GtkWidget *found = NULL;

  for (const HelpEntry *entry = chapter->entries; entry->topic != MM_HELP_NONE; entry++)
    {
      GtkWidget *link = link_new (entry);
      int index = entry - chapter->entries;

      gtk_grid_attach (links, link, index % columns, index / columns, 1, 1);
      mm_set_spoken_description (link, _ (chapter->title));
      if (entry->topic == marked)
        found = link;
    }
  gtk_box_append (body, help_label_new (_ (chapter->title), "title-3 help-chapter"));
  gtk_box_append (body, GTK_WIDGET (links));
  return found;
}

/* Returns the link to the page that was left. */
static GtkWidget *
write_contents (GtkBox *body, MmHelpTopic left)
{
  GtkWindow *main_window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  int columns = gtk_widget_get_width (GTK_WIDGET (main_window)) < TWO_COLUMN_WIDTH ? 1 : 2;
  GtkWidget *focus = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (chapters); i++)
    {
      GtkWidget *link = list_chapter (body, &chapters[i], columns, MAX (left, MM_HELP_WELCOME));

      focus = link != NULL ? link : focus;
    }
  return focus;
}

/* Returns the page's first block. */
static GtkWidget *
write_page (GtkBox *body, const HelpEntry *entry)
{
  HelpPage *page = help_page_new ();

  help_title (page, help_label_new (_ (entry->title), NULL));
  entry->write (page);
  gtk_box_append (body, GTK_WIDGET (page));
  if (entry[1].topic != MM_HELP_NONE)
    {
      GtkWidget *next = link_new (&entry[1]);

      gtk_box_append (GTK_BOX (gtk_button_get_child (GTK_BUTTON (next))),
                      gtk_image_new_from_icon_name ("go-next-symbolic"));
      gtk_box_append (body, mm_styled (next, "flat help-next"));
    }
  return GTK_WIDGET (gtk_list_box_get_row_at_index (page, 0));
}

static const HelpEntry *
find_entry (MmHelpTopic topic, const char **chapter_title)
{
  for (guint i = 0; i < G_N_ELEMENTS (chapters); i++)
    for (const HelpEntry *entry = chapters[i].entries; entry->topic != MM_HELP_NONE; entry++)
      if (entry->topic == topic)
        {
          *chapter_title = _ (chapters[i].title);
          return entry;
        }
  return NULL;
}

static void
turn_to (MmHelp *self, MmHelpTopic topic)
{
  const char *title = _ ("Help");
  const HelpEntry *entry = find_entry (topic, &title);
  GtkBox *body = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *focus = entry != NULL ? write_page (body, entry) : write_contents (body, self->topic);

  self->topic = entry != NULL ? topic : MM_HELP_NONE;
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  mm_dialog_set_body (MM_DIALOG (self), title, self->topic, GTK_WIDGET (body));
  gtk_widget_set_visible (self->contents_button, entry != NULL);
  gtk_window_set_focus (GTK_WINDOW (self), focus);
}

static void
show_activated (GtkWidget *widget, const char *action, GVariant *topic)
{
  turn_to (MM_HELP (widget), g_variant_get_uint32 (topic));
}

static void
contents_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  turn_to (MM_HELP (widget), MM_HELP_NONE);
}

static void
mm_help_class_init (MmHelpClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_install_action (widget_class, "help.show", "u", show_activated);
  gtk_widget_class_install_action (widget_class, "help.contents", NULL, contents_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_BackSpace, 0, "help.contents", NULL);
}

static void
mm_help_init (MmHelp *self)
{
  self->contents_button = mm_with_action (
      mm_with_mnemonic (gtk_button_new (), C_ ("help", "_Contents")), "help.contents", NULL);
  adw_header_bar_pack_start (mm_dialog_get_header_bar (MM_DIALOG (self)), self->contents_button);
}

void
mm_help_show (GtkWindow *over, MmHelpTopic topic)
{
  MmHelp *self = MM_IS_HELP (over) ? MM_HELP (over) : NULL;

  if (self == NULL)
    {
      /* The contents give the window a size that suits every page. */
      self = g_object_new (MM_TYPE_HELP, NULL);
      turn_to (self, MM_HELP_NONE);
      mm_dialog_present (MM_DIALOG (self), GTK_WIDGET (over), HELP_WIDTH);
    }
  if (topic != self->topic)
    turn_to (self, topic);
}
