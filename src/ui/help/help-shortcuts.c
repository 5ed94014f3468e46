/* The list of keys. */
#include <glib/gi18n-lib.h>

#include "help-page.h"
#include "interstate-rules.h"
#include "mm-help.h"
#include "mm-widgets.h"

#define SHORTCUTS_WIDTH 480

typedef struct
{
  const char *keys; /* accelerators, with spaces between; "…" joins the two ends of a range */
  const char *action;
} Shortcut;

static const Shortcut general[] = {
  { "F1", N_ ("Help for this screen") },
  { "F9", N_ ("Main Menu") },
  { "<Alt>Home", N_ ("Home page") },
  { "<Ctrl>comma", N_ ("Preferences") },
  { "<Ctrl>question", N_ ("Keyboard Shortcuts") },
  { "F10 <Ctrl>q", N_ ("Quit") },
  { NULL },
};

static const Shortcut games[] = {
  { "<Ctrl>n", N_ ("New Game") },
  { "<Ctrl>r", N_ ("Restart the same deal") },
  { "<Ctrl>o", N_ ("Load Game") },
  { "<Ctrl>s", N_ ("Save Game") },
  { "<Ctrl><Shift>s", N_ ("Save under a new name") },
  { "<Ctrl>z", N_ ("Undo") },
  { "<Ctrl><Shift>z", N_ ("Redo") },
  { "i", N_ ("Have a screen reader say how the game stands") },
  { "h", N_ ("Show a hint") },
  { "Return", N_ ("Accept the hint") },
  { "space", N_ ("Pause a game of computers") },
  { "<Ctrl>e", N_ ("Review the game") },
  { "Left Right Home End", N_ ("Step through a review") },
  { NULL },
};

static const Shortcut interstate[] = {
  { "p", N_ ("Choose PLAY") },
  { "d", N_ ("Choose DISCARD") },
  { "1 … " G_STRINGIFY (INTERSTATE_HAND_SIZE), N_ ("Use a card") },
  { "Left Right", N_ ("Move along your hand") },
  { "Return", N_ ("Use the marked card") },
  { "Delete", N_ ("Discard the marked card") },
  { "t", N_ ("Card Tracker") },
  { "s", N_ ("Score Sheet") },
  { NULL },
};

static const Shortcut pirates[] = {
  { "Left Up Down Right", N_ ("Move the cursor") },
  { "Return", N_ ("Launch, pick up or drop a ship") },
  { "Escape", N_ ("Cancel the Move") },
  { "s", N_ ("Switch between sloop and schooner") },
  { "d", N_ ("Turn “Arm ship” on or off") },
  { "n", N_ ("Go to your next ship") },
  { "e", N_ ("Go to the next enemy ship") },
  { "t", N_ ("Pirate Trading") },
  { "m", N_ ("Treasure Map") },
  { "o", N_ ("Game Options") },
  { "j", N_ ("Disk Options") },
  { NULL },
};

static const char *
get_arrow (guint key)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" };

  return key >= GDK_KEY_Left && key <= GDK_KEY_Down ? arrows[key - GDK_KEY_Left] : NULL;
}

static GtkWidget *
keycap_new (const char *accelerator, GString *spoken)
{
  g_autofree char *name = NULL;
  GdkModifierType modifiers;
  guint key;

  if (g_str_equal (accelerator, "…") || !gtk_accelerator_parse (accelerator, &key, &modifiers))
    {
      g_string_append_printf (spoken, "\n%s", accelerator);
      return gtk_label_new (accelerator);
    }

  /* GTK calls this key Return, which few keyboards do. */
  name = key == GDK_KEY_Return ? g_strdup (C_ ("key", "Enter"))
                               : gtk_accelerator_get_label (key, modifiers);
  g_string_append_printf (spoken, "\n%s", name);
  return mm_styled (gtk_label_new (get_arrow (key) != NULL ? get_arrow (key) : name), "help-key");
}

static void
add_shortcut (HelpPage *page, const Shortcut *shortcut)
{
  const char *action = _ (shortcut->action);
  g_autoptr (GString) spoken = g_string_new (action);
  g_auto (GStrv) keys = mm_split_words (shortcut->keys);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *caps = g_object_new (GTK_TYPE_BOX, "spacing", 4, "valign", GTK_ALIGN_CENTER, NULL);

  /* A keyboard is not mirrored for any language. */
  gtk_widget_set_direction (GTK_WIDGET (caps), GTK_TEXT_DIR_LTR);
  for (GStrv key = keys; *key != NULL; key++)
    gtk_box_append (caps, keycap_new (*key, spoken));
  gtk_box_append (line, help_label_new (action, NULL));
  gtk_box_append (line, GTK_WIDGET (caps));
  help_block (page, GTK_WIDGET (line), spoken->str, "help-shortcut");
}

static void
add_section (HelpPage *page, const char *title, const Shortcut *shortcuts)
{
  help_heading (page, title);
  for (; shortcuts->keys != NULL; shortcuts++)
    add_shortcut (page, shortcuts);
}

void
mm_shortcuts_show (GtkWindow *over)
{
  HelpPage *page = help_page_new ();

  add_section (page, C_ ("shortcuts", "Everywhere"), general);
  add_section (page, C_ ("shortcuts", "In Both Games"), games);
  add_section (page, _ ("InterState"), interstate);
  add_section (page, _ ("Captured by Pirates!"), pirates);
  help_page_present (page, _ ("Keyboard Shortcuts"), over, SHORTCUTS_WIDTH);
}
