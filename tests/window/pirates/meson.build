scene_deps = [driver_dep, pirates_ui_dep, big_games_dep]
scene_dep = declare_dependency(
  link_with: static_library('pirates-scene', 'scene.c', dependencies: scene_deps),
  dependencies: scene_deps,
)

foreach name : ['looks']
  program = executable('test-pirates-' + name, 'test-@0@.c'.format(name), dependencies: scene_dep)
  test('pirates-' + name, on_display, args: [program, '--tap'], kwargs: window_test)
endforeach
