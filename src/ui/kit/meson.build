kit_deps = [match_dep, gtk_dep, adwaita_dep]
kit_lib = static_library('ui-kit',
  files(
    'mm-art-store.c',
    'mm-art.c',
    'mm-dialog.c',
    'mm-focus.c',
    'mm-help-topic.c',
    'mm-log.c',
    'mm-picture.c',
    'mm-setting-rows.c',
    'mm-settings.c',
    'mm-sound.c',
    'mm-speech.c',
    'mm-svg.c',
    'mm-table.c',
    'mm-timeline.c',
    'mm-toplevel.c',
    'mm-widgets.c',
  ),
  dependencies: [kit_deps, gmodule_dep, rsvg_dep.partial_dependency(compile_args: true), canberra_dep],
)
kit_dep = declare_dependency(
  link_with: kit_lib,
  include_directories: include_directories('.'),
  dependencies: kit_deps,
)
