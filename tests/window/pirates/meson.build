scene_deps = [driver_dep, pirates_ui_dep, big_games_dep, match_testing_dep]
scene_dep = declare_dependency(
  link_with: static_library('pirates-scene', 'scene.c', dependencies: scene_deps),
  dependencies: scene_deps,
)

foreach name, link_args : {
  'board': [],
  'dialogs': [],
  'events': ['-Wl,--wrap=mm_sound_play,--wrap=mm_art_paint'],
  'looks': [],
  'pace': [],
}
  program = executable('test-pirates-' + name, 'test-@0@.c'.format(name),
    dependencies: scene_dep,
    link_args: link_args,
  )
  test('pirates-' + name, on_display, args: [program, '--tap'], kwargs: window_test)
endforeach

benchmark('pirates-table', on_display,
  args: [executable('bench-pirates-table', 'bench-table.c', dependencies: scene_dep), '--tap'],
  kwargs: window_test,
)
