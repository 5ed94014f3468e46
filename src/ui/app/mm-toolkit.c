#include "mm-toolkit.h"

#include <glib/gi18n-lib.h>
#include <gtk/gtk.h>

#define RESOURCE_PREFIX "/io/github/miles_and_masts/MilesAndMasts/"

static GResource *
load_blank_theme (void)
{
  g_autoptr (GBytes) bundle = g_resources_lookup_data (RESOURCE_PREFIX "blank-theme.gresource",
                                                       G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return g_resource_new_from_data (bundle, NULL);
}

/* Left alone, the two libraries do two things twice, at some 7 ms each. GTK parses its own theme
 * just before libadwaita replaces it, so it is shown a blank one meanwhile; with GTK_THEME set
 * there is no replacing. And each resource path that is added has the icon theme read again. */
static void
start_libraries (GApplication *application, void (*startup) (GApplication *application))
{
  g_autoptr (GResource) blank_theme = NULL;

  /* First, as the resources that are registered last win. */
  gtk_init ();
  if (g_getenv ("GTK_THEME") == NULL)
    {
      blank_theme = load_blank_theme ();
      g_resources_register (blank_theme);
    }
  g_application_set_resource_base_path (application, NULL);
  startup (application);
  if (blank_theme != NULL)
    g_resources_unregister (blank_theme);
}

static void
add_style (void)
{
  static GtkCssProvider *style;

  if (style != NULL)
    return;

  style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, RESOURCE_PREFIX "style.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* GTK goes by the locale, or by its own translations, and either can differ from the language that
 * the app speaks: with LANGUAGE set, or in a sandbox. */
static void
follow_language_direction (void)
{
  if (g_unichar_get_script (g_utf8_get_char (_ ("Help"))) == G_UNICODE_SCRIPT_ARABIC)
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
}

void
mm_toolkit_start (GApplication *application, void (*startup) (GApplication *application))
{
  start_libraries (application, startup);
  /* Text that falls between pixels can lose its top row, and with it the dots of i and ü. */
  g_object_set (gtk_settings_get_default (), "gtk-hint-font-metrics", TRUE, NULL);
  follow_language_direction ();
  add_style ();
}
