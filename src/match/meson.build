match_deps = [core_dep, gio_dep, json_dep]
match_lib = static_library('match',
  files(
    'mm-arena.c',
    'mm-games.c',
    'mm-json.c',
    'mm-library.c',
    'mm-match-history.c',
    'mm-match.c',
    'mm-move.c',
    'mm-record.c',
    'mm-review.c',
    'mm-save.c',
    'mm-scribe.c',
    'mm-statistics.c',
    'mm-think.c',
  ),
  dependencies: [match_deps, interstate_dep, pirates_dep],
)
match_dep = declare_dependency(
  link_with: match_lib,
  include_directories: include_directories('.'),
  dependencies: match_deps,
)
