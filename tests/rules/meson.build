rules_deps = [match_dep, interstate_dep, pirates_dep]
scenes_lib = static_library('scenes', 'chart.c', 'road.c', 'script.c', dependencies: rules_deps)

foreach name : [
  'contract',
  'history',
  'luck',
  'words',
  'interstate-cards',
  'interstate-rounds',
  'interstate-computers',
  'pirates-turns',
  'pirates-battle',
  'pirates-sea',
  'pirates-computers',
]
  program = executable('test-' + name, 'test-@0@.c'.format(name),
    link_with: scenes_lib,
    dependencies: rules_deps,
  )
  test(name, program, suite: 'rules', kwargs: gtest)
endforeach

benchmark('figures', executable('bench-figures', 'bench-figures.c', dependencies: rules_deps),
  timeout: 600,
)
