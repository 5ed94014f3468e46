#include "interstate-setup-form.h"

#include <glib/gi18n-lib.h>

#include "interstate-game.h"
#include "interstate-paint.h"
#include "interstate-poster.h"
#include "mm-help-topic.h"
#include "mm-picture.h"
#include "mm-settings.h"
#include "mm-widgets.h"

#define FORM_WIDTH 560

static const char *const name_keys[INTERSTATE_SEATS] = { "red-name", "blue-name" };

static const char *
get_driver_title (guint seat)
{
  /* Translators: the fields for the players' names. */
  return seat == 0 ? _ ("Red Car’s Driver") : _ ("Blue Car’s Driver");
}

/* Someone who plays alone learns here which car is theirs. */
static gboolean
choose_placeholder (GValue *text, GVariant *two_people, gpointer data)
{
  guint seat = GPOINTER_TO_UINT (data);

  if (g_variant_get_boolean (two_people))
    g_value_set_string (text, get_driver_title (seat));
  else
    g_value_set_string (text, seat == 0 ? _ ("Your Name") : _ ("The Computer’s Name"));
  return TRUE;
}

/* Not an AdwEntryRow, which is silent to screen readers in libadwaita 1.2. */
static GtkWidget *
create_name_row (guint seat)
{
  GtkWidget *entry =
      g_object_new (GTK_TYPE_ENTRY, "max-length", MM_MAX_NAME_LENGTH, "hexpand", TRUE, NULL);
  GtkWidget *row = mm_box_new (GTK_ORIENTATION_HORIZONTAL, 12,
                               mm_picture_new (interstate_car_art[seat].side, 67, 28), entry, NULL);

  mm_set_spoken_name (entry, get_driver_title (seat));
  g_settings_bind_with_mapping (mm_settings_for (&interstate_game), "two-people", entry,
                                "placeholder-text", G_SETTINGS_BIND_GET, choose_placeholder, NULL,
                                GUINT_TO_POINTER (seat), NULL);
  g_settings_bind (mm_settings_for (&interstate_game), name_keys[seat], entry, "text",
                   G_SETTINGS_BIND_DEFAULT);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", mm_styled (row, "list-row"), "activatable",
                       FALSE, "focusable", FALSE, NULL);
}

static GtkWidget *
create_drivers (GSettings *settings)
{
  const char *const levels[] = { mm_player_get_title (MM_PLAYER_EASY),
                                 mm_player_get_title (MM_PLAYER_HARD),
                                 mm_player_get_title (MM_PLAYER_EXPERT), NULL };
  GtkListBox *list = GTK_LIST_BOX (mm_list_new ());
  GtkWidget *level = mm_choice_row_new (_ ("Opponent"), levels, settings, "level");

  g_settings_bind (settings, "two-people", level, "sensitive",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    gtk_list_box_append (list, create_name_row (seat));
  gtk_list_box_append (list, level);
  gtk_list_box_append (
      list, mm_switch_row_new (_ ("Two People"),
                               _ ("Share this computer, with the cards covered between turns"),
                               settings, "two-people"));
  return GTK_WIDGET (list);
}

static GtkWidget *
create_rules (GSettings *settings)
{
  GtkListBox *list = GTK_LIST_BOX (mm_list_new ());

  gtk_list_box_append (list, mm_switch_row_new (_ ("Exact Finish"),
                                                _ ("No card may take a car past the finish"),
                                                settings, "exact"));
  gtk_list_box_append (
      list, mm_switch_row_new (_ ("Play Out the Hands"),
                               _ ("When the deck is empty, play on until both hands are"), settings,
                               "play-out"));
  return GTK_WIDGET (list);
}

static void
open_rules (GtkWidget *button)
{
  mm_help_open (MM_HELP_INTERSTATE_PLAYING);
}

GtkWidget *
interstate_setup_form_new (void)
{
  GSettings *settings = mm_settings_for (&interstate_game);
  GtkWidget *rules = mm_button_new (_ ("_How to Play"), FALSE);

  gtk_widget_set_halign (rules, GTK_ALIGN_CENTER);
  g_signal_connect (rules, "clicked", G_CALLBACK (open_rules), NULL);
  return g_object_new (ADW_TYPE_CLAMP, "maximum-size", FORM_WIDTH, "tightening-threshold",
                       FORM_WIDTH, "child",
                       mm_box_new (GTK_ORIENTATION_VERTICAL, 14, interstate_poster_new_start (),
                                   create_drivers (settings), create_rules (settings), rules, NULL),
                       NULL);
}

MmRecord *
interstate_setup_form_read (GtkWidget *form, guint32 seed, GError **error)
{
  GSettings *settings = mm_settings_for (&interstate_game);
  g_autoptr (MmRecord) record = NULL;
  g_auto (GStrv) names = NULL;
  MmSetup setup;

  mm_settings_get_setup (&interstate_game, &setup);
  record = mm_record_new (&interstate_game, &setup, seed);
  if (!g_settings_get_boolean (settings, "two-people"))
    record->seats[1].player = mm_settings_get_level (&interstate_game);
  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    {
      g_autofree char *name = g_settings_get_string (settings, name_keys[seat]);

      if (*g_strstrip (name) != '\0')
        record->seats[seat].name = g_steal_pointer (&name);
    }

  names = mm_record_dup_names (record);
  if (g_str_equal (names[0], names[1]))
    {
      mm_fail (error, MM_ERROR_MALFORMED, _ ("The two drivers need different names"));
      return NULL;
    }
  return g_steal_pointer (&record);
}
