#include "pirates-setup.h"

#include <glib/gi18n-lib.h>

#include "mm-picture.h"
#include "mm-settings.h"
#include "mm-widgets.h"
#include "pirates-art.h"
#include "pirates-dialogs.h"
#include "pirates-game.h"
#include "pirates-options.h"

#define PORTRAIT_SIZE 104
#define SHIP_SIZE 46

typedef enum
{
  ROLE_HUMAN,
  ROLE_COMPUTER,
  ROLE_OFF,
  N_ROLES,
} Role;

typedef struct
{
  guint character;
  GtkWidget *card;
  GtkToggleButton *roles[N_ROLES];
  GtkDropDown *level;
} Berth;

struct _PiratesSetup
{
  GtkBox parent_instance;

  GSettings *draft;
  Berth berths[PIRATES_MAX_SEATS];
};

static const char *const role_ids[] = { "human", "computer", "off", NULL };

G_DEFINE_FINAL_TYPE (PiratesSetup, pirates_setup, GTK_TYPE_BOX)

static Role
get_role (const Berth *berth)
{
  Role role = ROLE_HUMAN;

  while (role < ROLE_OFF && !gtk_toggle_button_get_active (berth->roles[role]))
    role++;
  return role;
}

static void
show_role (Berth *berth)
{
  mm_set_style (berth->card, "off", get_role (berth) == ROLE_OFF);
  gtk_widget_set_child_visible (GTK_WIDGET (berth->level), get_role (berth) == ROLE_COMPUTER);
}

static void
follow_difficulty (PiratesSetup *self)
{
  for (guint i = 0; i < PIRATES_MAX_SEATS; i++)
    gtk_drop_down_set_selected (self->berths[i].level,
                                pirates_options_get_level (self->draft) - MM_PLAYER_EASY);
}

static void
recall_players (PiratesSetup *self)
{
  g_auto (GStrv) players = g_settings_get_strv (mm_settings_for (&pirates_game), "players");

  follow_difficulty (self);
  for (guint i = 0; i < PIRATES_MAX_SEATS; i++)
    {
      const char *id = i < g_strv_length (players) ? players[i] : "";
      guint role = ROLE_OFF;
      MmPlayer level;

      if (mm_parse_player (id, pirates_game.levels, &level, NULL))
        {
          role = ROLE_COMPUTER;
          gtk_drop_down_set_selected (self->berths[i].level, level - MM_PLAYER_EASY);
        }
      else if (!mm_parse_choice (id, role_ids, &role, NULL))
        role = ROLE_OFF;
      gtk_toggle_button_set_active (self->berths[i].roles[role], TRUE);
      show_role (&self->berths[i]);
    }
}

static void
open_biography (GtkWidget *button, const Berth *berth)
{
  pirates_open_biography (button, berth->character);
}

static void
open_rules (GtkWidget *button)
{
  mm_help_open (MM_HELP_PIRATES_RULES);
}

static GtkWidget *
create_switch (Berth *berth)
{
  const char *titles[N_ROLES] = { C_ ("seat", "Human"), C_ ("seat", "Computer"),
                                  C_ ("seat", "Off") };
  GtkWidget *box = mm_styled (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), "linked");

  for (Role role = 0; role < N_ROLES; role++)
    {
      berth->roles[role] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", titles[role], "hexpand",
                                         TRUE, "group", role > 0 ? berth->roles[0] : NULL, NULL);
      g_signal_connect_swapped (berth->roles[role], "toggled", G_CALLBACK (show_role), berth);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (berth->roles[role]));
    }
  return box;
}

static GtkWidget *
create_card (Berth *berth)
{
  const PiratesLivery *livery = pirates_livery (berth->character);
  const char *name = _ (pirates_game.characters[berth->character].name);
  /* Translators: %s is a pirate, whose life story the button opens. */
  g_autofree char *about = g_strdup_printf (C_ ("biography", "About %s"), name);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 8,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *portrait = g_object_new (
      GTK_TYPE_BUTTON, "child", mm_picture_new (livery->portrait, PORTRAIT_SIZE, PORTRAIT_SIZE),
      "tooltip-text", about, NULL);
  GtkWidget *title = mm_label_new (name, "pirates-title");
  GtkWidget *ship = mm_picture_new (livery->ships[ITEM_SLOOP], SHIP_SIZE, SHIP_SIZE);
  GtkWidget *level_button;

  berth->card = mm_styled (grid, "pirates-berth");
  berth->level = GTK_DROP_DOWN (gtk_drop_down_new (pirates_list_levels (), NULL));
  level_button = gtk_widget_get_first_child (GTK_WIDGET (berth->level));
  g_object_set (berth->level, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                _ ("Computer Difficulty"), NULL);
  g_object_set (title, "justify", GTK_JUSTIFY_LEFT, "xalign", 0.0F, "max-width-chars", 11,
                "vexpand", TRUE, NULL);
  mm_set_spoken_name (grid, name);
  mm_set_spoken_name (portrait, about);
  mm_set_spoken_name (berth->level, _ ("Computer Difficulty"));
  /* It is the button inside a drop-down that takes the focus. */
  mm_set_spoken_name (level_button, _ ("Computer Difficulty"));
  mm_speak_choice (berth->level, level_button);
  g_signal_connect (portrait, "clicked", G_CALLBACK (open_biography), berth);

  gtk_grid_attach (grid, mm_styled (portrait, "flat pirates-portrait"), 0, 0, 1, 2);
  gtk_grid_attach (grid, title, 1, 0, 2, 1);
  gtk_grid_attach (grid, ship, 1, 1, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (berth->level), 2, 1, 1, 1);
  gtk_grid_attach (grid, create_switch (berth), 0, 2, 3, 1);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", grid, "focusable", FALSE, NULL);
}

static GtkWidget *
create_heading (void)
{
  return mm_box_new (GTK_ORIENTATION_VERTICAL, 2, mm_picture_new ("pirates/jolly-roger", 80, 60),
                     mm_label_new (_ ("Player Setup"), "title-1 pirates-heading"),
                     mm_label_new (_ ("Choose who sails. Each portrait opens a true story."), NULL),
                     NULL);
}

static void
pirates_setup_finalize (GObject *object)
{
  g_object_unref (PIRATES_SETUP (object)->draft);

  G_OBJECT_CLASS (pirates_setup_parent_class)->finalize (object);
}

static void
pirates_setup_class_init (PiratesSetupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pirates_setup_finalize;
}

static void
pirates_setup_init (PiratesSetup *self)
{
  GtkFlowBox *cards = g_object_new (
      GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
      "max-children-per-line", 3, "column-spacing", 12, "row-spacing", 12, "vexpand", FALSE, NULL);
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *options = mm_button_new (_ ("Game _Options"), FALSE);
  GtkWidget *rules = mm_button_new (_ ("_How to Play"), FALSE);

  self->draft = pirates_options_new_draft ();
  for (guint i = 0; i < PIRATES_MAX_SEATS; i++)
    {
      self->berths[i].character = i;
      gtk_flow_box_append (cards, create_card (&self->berths[i]));
    }
  gtk_box_append (buttons, options);
  gtk_box_append (buttons, rules);
  gtk_box_append (GTK_BOX (self), create_heading ());
  gtk_box_append (GTK_BOX (self), mm_styled (cards, "pirates-cards"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (buttons));

  recall_players (self);

  g_signal_connect (options, "clicked", G_CALLBACK (pirates_options_open_for_setup), self->draft);
  g_signal_connect (rules, "clicked", G_CALLBACK (open_rules), NULL);
  g_signal_connect_object (self->draft, "changed::level", G_CALLBACK (follow_difficulty), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
pirates_setup_new (void)
{
  return g_object_new (PIRATES_TYPE_SETUP, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 18,
                       NULL);
}

MmRecord *
pirates_setup_read (GtkWidget *form, guint32 seed, GError **error)
{
  PiratesSetup *self = PIRATES_SETUP (form);
  const char *players[PIRATES_MAX_SEATS + 1] = { NULL };
  MmSeat seats[PIRATES_MAX_SEATS];
  MmRecord *record;
  MmSetup setup;

  pirates_options_get_setup (self->draft, &setup);
  setup.n_seats = 0;
  for (guint i = 0; i < PIRATES_MAX_SEATS; i++)
    {
      Role role = get_role (&self->berths[i]);
      MmPlayer level = MM_PLAYER_EASY + gtk_drop_down_get_selected (self->berths[i].level);

      /* A computer at the default level keeps following the default. */
      players[i] = role == ROLE_COMPUTER && level != mm_settings_get_level (&pirates_game)
                       ? mm_player_get_id (level)
                       : role_ids[role];
      if (role != ROLE_OFF)
        seats[setup.n_seats++] = (MmSeat){ role == ROLE_HUMAN ? MM_PLAYER_HUMAN : level, i };
    }

  if (setup.n_seats < PIRATES_MIN_SEATS)
    {
      mm_fail (error, MM_ERROR_ILLEGAL,
               _ ("A game needs at least two pirates. Set another to Human or Computer."));
      return NULL;
    }

  g_settings_set_strv (mm_settings_for (&pirates_game), "players", players);
  pirates_options_set_shot_speed (g_settings_get_enum (self->draft, PIRATES_SPEED_KEY));
  record = mm_record_new (&pirates_game, &setup, seed);
  memcpy (record->seats, seats, setup.n_seats * sizeof (MmSeat));
  return record;
}
