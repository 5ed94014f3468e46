#include "mm-setup-page.h"

#include <glib/gi18n-lib.h>

#include "mm-widgets.h"

#define PAGE_WIDTH 900

struct _MmSetupPage
{
  AdwBin parent_instance;

  const MmGameUi *ui;
  GtkWidget *form;
  GtkWidget *seed;
  GtkWidget *problem;
  GtkWidget *start;
};

static guint done_signal;

G_DEFINE_FINAL_TYPE (MmSetupPage, mm_setup_page, ADW_TYPE_BIN)

/* Digits of any script count, and spaces do not. */
static gboolean
read_seed (MmSetupPage *self, guint32 *seed, GError **error)
{
  g_autoptr (GString) digits = g_string_new (NULL);

  for (const char *at = gtk_editable_get_text (GTK_EDITABLE (self->seed)); *at != '\0';
       at = g_utf8_next_char (at))
    {
      gunichar typed = g_utf8_get_char (at);

      if (!g_unichar_isspace (typed))
        g_string_append_unichar (digits, g_unichar_isdigit (typed)
                                             ? (gunichar) ('0' + g_unichar_digit_value (typed))
                                             : typed);
    }

  *seed = g_random_int ();
  return digits->len == 0 || mm_parse_seed (digits->str, seed, error);
}

static void
on_start (MmSetupPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmRecord) record = NULL;
  guint32 seed;

  if (read_seed (self, &seed, &error))
    record = self->ui->read_setup_form (self->form, seed, &error);

  if (error == NULL)
    {
      g_signal_emit (self, done_signal, 0, record);
      return;
    }

  gtk_label_set_text (GTK_LABEL (self->problem), error->message);
  gtk_widget_set_visible (self->problem, TRUE);
  mm_announce (error->message);
}

static gboolean
mm_setup_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MM_SETUP_PAGE (widget)->start);
}

static void
mm_setup_page_class_init (MmSetupPageClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = mm_setup_page_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = mm_focus_children;

  done_signal = g_signal_new ("done", MM_TYPE_SETUP_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
mm_setup_page_init (MmSetupPage *self)
{
  self->problem = mm_label_new (NULL, "error");
  gtk_widget_set_visible (self->problem, FALSE);

  self->seed = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Seed (optional)"),
                             "tooltip-text", _ ("Friends who type the same seed get the same deal"),
                             "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "width-chars", 6,
                             "max-width-chars", 16, "valign", GTK_ALIGN_CENTER, NULL);
  mm_set_spoken_name (self->seed, _ ("Seed (optional)"));
  g_signal_connect_swapped (self->seed, "activate", G_CALLBACK (on_start), self);

  self->start = mm_button_new (_ ("_Start Game"), TRUE);
  g_signal_connect_swapped (self->start, "clicked", G_CALLBACK (on_start), self);
}

GtkWidget *
mm_setup_page_new (const MmGameUi *ui)
{
  MmSetupPage *self = g_object_new (MM_TYPE_SETUP_PAGE, NULL);
  GtkWidget *controls = mm_box_new (GTK_ORIENTATION_HORIZONTAL, 12, self->seed, self->start, NULL);

  self->ui = ui;
  self->form = ui->create_setup_form ();
  gtk_widget_set_halign (controls, GTK_ALIGN_CENTER);
  adw_bin_set_child (ADW_BIN (self),
                     mm_box_new (GTK_ORIENTATION_VERTICAL, 0, mm_page_new (self->form, PAGE_WIDTH),
                                 gtk_separator_new (GTK_ORIENTATION_HORIZONTAL),
                                 mm_styled (mm_box_new (GTK_ORIENTATION_VERTICAL, 8, self->problem,
                                                        controls, NULL),
                                            "page-footer"),
                                 NULL));
  return GTK_WIDGET (self);
}
