subdir('schemas')
subdir('art')
subdir('desktop')

install_subdir('sounds', install_dir: pkgdatadir)
install_subdir('icons', install_dir: datadir)

# What the app needs in order to run from the build folder.
uninstalled_env = {
  'GSETTINGS_SCHEMA_DIR': meson.current_build_dir() / 'schemas',
  'MM_DATA_DIR': meson.current_source_dir(),
  'MM_LOCALE_DIR': meson.project_build_root() / 'po',
}
meson.add_devenv(uninstalled_env)
