test_env = {
  'G_DEBUG': 'fatal-criticals',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  # In memory, as each move of a whole game would otherwise wait for the disk.
  'TMPDIR': '/dev/shm',
}
# What each GLib test passes to test(), as `kwargs: gtest`.
gtest = {'env': test_env, 'protocol': 'tap', 'args': ['--tap'], 'timeout': 600}

subdir('saves')
subdir('rules')
subdir('computers/interstate')
subdir('computers/pirates')
subdir('match')
subdir('cli')
subdir('window')
subdir('desktop')
