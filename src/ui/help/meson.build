help_deps = [kit_dep, interstate_dep, pirates_dep]
help_lib = static_library('ui-help',
  files(
    'help-about.c',
    'help-app.c',
    'help-diagram.c',
    'help-interstate.c',
    'help-page.c',
    'help-pirates.c',
    'help-shortcuts.c',
    'mm-help.c',
  ),
  dependencies: help_deps,
)
help_dep = declare_dependency(
  link_with: help_lib,
  include_directories: include_directories('.'),
  dependencies: kit_dep,
)
