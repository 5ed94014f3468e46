/* Runs the real app inside a test, and works it with real X keys and clicks.
 *
 * Run such a test through on-display. Each test starts with an empty home, default settings, no
 * tips and instant animations. With MM_SCREENSHOTS naming a folder, screenshots go there. */
#pragma once

#include "mm-application.h"
#include "mm-settings.h"
#include "mm-window.h"

G_BEGIN_DECLS

typedef void (*DriverFunc) (void);

void driver_init (int *argc, char ***argv);
/* A test that starts the app with these arguments, runs `body` inside it, and quits. */
void driver_add (const char *path, const char *arguments, DriverFunc body);
/* The two halves of that, for a test that prepares files or starts the app again. */
void driver_reset (void);
void driver_run (const char *arguments, DriverFunc body);
/* The app must now quit by itself, once the body returns. */
void driver_expect_quit (void);
/* A path under the test's home. It lasts until the program ends. */
const char *driver_path (const char *relative);

MmApplication *driver_application (void);
MmWindow *driver_window (void);
/* The dialog on top, or else the window. */
GtkWindow *driver_front (void);
MmMatch *driver_match (void);
MmTable *driver_table (void);
const MmHistory *driver_history (void);

/* Runs the app until the condition holds, and fails the test if it never does. */
#define DRIVER_WAIT(condition)                                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    for (gint64 driver_began = g_get_monotonic_time (); !(condition);)                             \
      driver_wait_a_little (driver_began, G_STRLOC ": " #condition);                               \
  }                                                                                                \
  G_STMT_END
void driver_wait_a_little (gint64 began, const char *what);
void driver_sleep (guint milliseconds);
/* Until pending input is handled and the front window is laid out, drawn and focused. */
void driver_settle (void);
/* Until a human can act, a dialog is in front, or the table is gone. */
void driver_wait_for_turn (void);

/* Keys as xdotool names them, separated by spaces: "ctrl+z Return". */
void driver_press (const char *keys);
void driver_type (const char *text);
void driver_move_to (GtkWidget *widget, double x, double y);
void driver_button (guint button, gboolean down);
void driver_click_at (GtkWidget *widget, double x, double y, guint button);
/* Scrolls the widget into view, and clicks its middle. */
void driver_click (GtkWidget *widget);
/* Waits for a label or tooltip with this text, mnemonics aside, and clicks it. */
void driver_click_text (const char *text);
void driver_resize (int width, int height);
void driver_screenshot (const char *name);

/* Each looks at mapped widgets only, and gives NULL if there is none. */
typedef gboolean (*DriverMatchFunc) (GtkWidget *widget, gconstpointer data);
GtkWidget *driver_find (GtkWidget *root, DriverMatchFunc matches, gconstpointer data, guint nth);
GtkWidget *driver_find_type (GType type, guint nth);
GtkWidget *driver_find_class (const char *style_class, guint nth);
GtkWidget *driver_find_text (const char *text);
/* Whether any label of the front window contains this text. */
gboolean driver_shows (const char *part);
const char *driver_status (void);

G_END_DECLS
