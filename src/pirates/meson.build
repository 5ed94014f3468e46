pirates_lib = static_library('pirates',
  files(
    'pirates-chance.c',
    'pirates-check.c',
    'pirates-game.c',
    'pirates-notation.c',
    'pirates-players.c',
    'pirates-rules.c',
    'pirates-table.c',
    'pirates-view.c',
    'pirates-words.c',
  ),
  dependencies: core_dep,
)
pirates_dep = declare_dependency(
  link_with: pirates_lib,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)
