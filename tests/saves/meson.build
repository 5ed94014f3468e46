big_games_dep = declare_dependency(
  link_with: static_library('big-games', 'big-games.c', dependencies: [match_dep, pirates_dep]),
  include_directories: include_directories('.'),
  dependencies: match_dep,
)

scratch_folder_dep = declare_dependency(
  link_with: static_library('scratch-folder', 'scratch-folder.c', dependencies: glib_dep),
  include_directories: include_directories('.'),
)

foreach name : ['good-saves', 'bad-saves', 'save-files']
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'texts.c',
    dependencies: [big_games_dep, pirates_dep, scratch_folder_dep],
  )
  test(name, program, suite: 'saves', kwargs: gtest)
endforeach

benchmark('saves', executable('bench-saves', 'bench-saves.c', dependencies: big_games_dep))

# Any compiler checks the target; only clang can link it. See scripts/fuzz.
fuzz_lib = static_library('fuzz-save', 'fuzz-save.c', dependencies: match_dep)
if cc.get_id() == 'clang'
  executable('fuzz-save',
    link_whole: fuzz_lib,
    link_args: '-fsanitize=fuzzer',
    dependencies: match_dep,
    build_by_default: false,
  )
endif
