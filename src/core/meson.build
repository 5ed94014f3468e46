core_lib = static_library('core',
  files('mm-game.c', 'mm-history.c', 'mm-locale.c', 'mm-parallel.c'),
  include_directories: config_inc,
  dependencies: [glib_dep, math_dep],
)
core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: [include_directories('.'), config_inc],
  dependencies: [glib_dep, math_dep],
)
