race_deps = [match_dep, interstate_dep]
race_lib = static_library('race', 'calibration.c', 'race.c', dependencies: race_deps)
race_program = {
  'include_directories': include_directories('../../rules'),
  'link_with': [race_lib, scenes_lib],
  'dependencies': race_deps,
}

foreach name : ['expert', 'explain', 'forecast']
  program = executable('test-' + name, 'test-@0@.c'.format(name), kwargs: race_program)
  test('interstate-' + name, program, suite: 'computers', kwargs: gtest)
endforeach

foreach name : ['expert', 'forecast', 'search', 'seer']
  program = executable('bench-' + name, 'bench-@0@.c'.format(name), kwargs: race_program)
  benchmark('interstate-' + name, program, timeout: 600)
endforeach

executable('fit-interstate-model',
  files('fit/fit-descent.c', 'fit/fit-games.c', 'fit/fit-main.c'),
  dependencies: interstate_dep,
)
