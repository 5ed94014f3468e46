#include "mm-sound.h"

#include <canberra.h>

#include "config.h"
#include "mm-settings.h"

/* A sound that waited this long for a slow server no longer matches what is on screen. */
#define STALE_MICROSECONDS (400 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  const char *name;
  gint64 requested;
} Request;

static ca_context *
create_context (void)
{
  ca_context *context = NULL;

  ca_context_create (&context);
  /* Enabled whatever the desktop says of event sounds, as the game has a switch of its own. */
  ca_context_change_props (context, CA_PROP_APPLICATION_ID, MM_APP_ID, CA_PROP_APPLICATION_NAME,
                           g_get_application_name (), CA_PROP_APPLICATION_ICON_NAME, MM_APP_ID,
                           CA_PROP_CANBERRA_ENABLE, "1", NULL);
  return context;
}

static void
play_in_thread (gpointer data, gpointer folder)
{
  static ca_context *context;
  g_autofree Request *request = data;
  g_autofree char *path =
      g_strdup_printf ("%s/sounds/%s.ogg", (const char *) folder, request->name);

  if (g_get_monotonic_time () - request->requested > STALE_MICROSECONDS)
    return;

  g_return_if_fail (g_file_test (path, G_FILE_TEST_EXISTS));

  if (context == NULL)
    context = create_context ();
  ca_context_play (context, 0, CA_PROP_MEDIA_FILENAME, path, CA_PROP_MEDIA_ROLE, "game", NULL);
}

gboolean
mm_sound_is_on (void)
{
  return g_settings_get_boolean (mm_settings (), "sound");
}

void
mm_sound_play (const char *name)
{
  static GThreadPool *player;
  Request request = { name, g_get_monotonic_time () };

  if (!mm_sound_is_on ())
    return;

  if (player == NULL)
    {
      const char *uninstalled = g_getenv ("MM_DATA_DIR");

      player = g_thread_pool_new (play_in_thread,
                                  (gpointer) (uninstalled != NULL ? uninstalled : MM_DATA_DIR), 1,
                                  TRUE, NULL);
    }
  g_thread_pool_push (player, g_memdup2 (&request, sizeof request), NULL);
}
