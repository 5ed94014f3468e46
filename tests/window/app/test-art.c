/* The SVG files, and the pictures that are stored from one run to the next. */
#include <glib/gstdio.h>
#include <librsvg/rsvg.h>

#include "mm-art-store.h"
#include "mm-svg.h"
#include "scratch-folder.h"

#define ART_PATH "/io/github/miles_and_masts/MilesAndMasts/art/"
#define FOLDER "cache/art"
#define SIDE 40
#define PICTURE_BYTES ((gsize) SIDE * SIDE * 4)
#define PLENTY 1000000

static void
test_sizes (gconstpointer game)
{
  g_autofree char *folder = g_strconcat (ART_PATH, game, NULL);
  g_auto (GStrv) files =
      g_resources_enumerate_children (folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  g_assert_nonnull (files);
  for (GStrv file = files; *file != NULL; file++)
    {
      g_autofree char *name =
          g_strdup_printf ("%s/%.*s", (const char *) game, (int) strcspn (*file, "."), *file);
      g_autofree char *uri = g_strconcat ("resource://", folder, "/", *file, NULL);
      g_autoptr (GFile) source = g_file_new_for_uri (uri);
      RsvgHandle *handle =
          rsvg_handle_new_from_gfile_sync (source, RSVG_HANDLE_FLAGS_NONE, NULL, NULL);
      double width;
      double height;

      g_assert_true (rsvg_handle_get_intrinsic_size_in_pixels (handle, &width, &height));
      g_assert_cmpfloat_with_epsilon (mm_svg_get_size (name).width, width, 0.001);
      g_assert_cmpfloat_with_epsilon (mm_svg_get_size (name).height, height, 0.001);
      g_object_unref (handle);
    }
}

/* One run of the app, which asks for one picture. */
static GBytes *
run_for (const char *name, int side, guint64 most_bytes)
{
  g_autoptr (MmArtStore) store = mm_art_store_new (FOLDER, 1, most_bytes);

  return mm_art_store_get (store, name, side, side);
}

static void
assert_run_draws (const char *name, int side, guint64 most_bytes)
{
  g_autoptr (GBytes) drawn = mm_svg_render (name, side, side);
  g_autoptr (GBytes) given = run_for (name, side, most_bytes);

  g_assert_true (g_bytes_equal (drawn, given));
}

static GPtrArray *
list_stored (void)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) files = g_dir_open (FOLDER, 0, NULL);

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    g_ptr_array_add (paths, g_build_filename (FOLDER, name, NULL));
  return paths;
}

static guint
count_stored (void)
{
  g_autoptr (GPtrArray) paths = list_stored ();

  return paths->len;
}

static void
replace_stored (GBytes *contents)
{
  g_autoptr (GPtrArray) paths = list_stored ();

  g_assert_cmpuint (paths->len, ==, 1);
  g_assert_true (g_file_set_contents (paths->pdata[0], g_bytes_get_data (contents, NULL),
                                      (gssize) g_bytes_get_size (contents), NULL));
}

static void
test_next_run_reads (void)
{
  g_autoptr (GBytes) swapped = mm_svg_render ("pirates/coins", SIDE, SIDE);
  g_autoptr (GBytes) given = NULL;

  enter_scratch_folder ();
  assert_run_draws ("pirates/whale", SIDE, PLENTY);
  assert_run_draws ("pirates/whale", SIDE, PLENTY);

  replace_stored (swapped);
  given = run_for ("pirates/whale", SIDE, PLENTY);
  g_assert_true (g_bytes_equal (given, swapped));
  assert_run_draws ("pirates/whale", SIDE + 1, PLENTY);
  assert_run_draws ("pirates/wave", SIDE, PLENTY);
}

static void
test_wrong_length (void)
{
  static const gsize lengths[] = { 0, PICTURE_BYTES - 1, PICTURE_BYTES + 1 };

  enter_scratch_folder ();
  assert_run_draws ("pirates/whale", SIDE, PLENTY);
  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autoptr (GBytes) damaged = g_bytes_new_take (g_malloc0 (PICTURE_BYTES + 1), lengths[i]);
      g_autoptr (GPtrArray) paths = list_stored ();
      GStatBuf mended;

      replace_stored (damaged);
      assert_run_draws ("pirates/whale", SIDE, PLENTY);
      g_assert_no_errno (g_stat (paths->pdata[0], &mended));
      g_assert_cmpuint (mended.st_size, ==, PICTURE_BYTES);
    }
}

static void
test_no_folder (void)
{
  enter_scratch_folder ();
  g_assert_true (g_file_set_contents ("cache", "a file is in the way", -1, NULL));
  assert_run_draws ("pirates/whale", SIDE, PLENTY);
}

static guint
count_kept_of_ten (guint n_pictures, guint64 most_bytes)
{
  MmArtStore *store;

  enter_scratch_folder ();
  store = mm_art_store_new (FOLDER, n_pictures, most_bytes);
  for (int side = SIDE; side > SIDE - 10; side--)
    g_bytes_unref (mm_art_store_get (store, "pirates/whale", side, side));
  mm_art_store_free (store);
  return count_stored ();
}

static void
test_only_the_first (void)
{
  g_assert_cmpuint (count_kept_of_ten (3, PLENTY), ==, 3);
  g_assert_cmpuint (count_kept_of_ten (10, 4 * PICTURE_BYTES), ==, 2);
}

static void
test_full_folder (void)
{
  g_assert_cmpuint (count_kept_of_ten (10, PLENTY), ==, 10);
  assert_run_draws ("pirates/wave", SIDE, PLENTY);
  g_assert_cmpuint (count_stored (), ==, 11);
  assert_run_draws ("pirates/coins", SIDE, 2 * PICTURE_BYTES);
  g_assert_cmpuint (count_stored (), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/art/sizes/interstate", "interstate", test_sizes);
  g_test_add_data_func ("/art/sizes/pirates", "pirates", test_sizes);
  g_test_add_func ("/art/store/next-run-reads", test_next_run_reads);
  g_test_add_func ("/art/store/wrong-length", test_wrong_length);
  g_test_add_func ("/art/store/no-folder", test_no_folder);
  g_test_add_func ("/art/store/only-the-first", test_only_the_first);
  g_test_add_func ("/art/store/full-folder", test_full_folder);
  return g_test_run ();
}
