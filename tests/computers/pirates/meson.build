pirates_trials_dep = declare_dependency(
  link_with: static_library('pirates-trials', 'positions.c', 'rivals.c',
    dependencies: [match_dep, pirates_dep],
  ),
  dependencies: [match_dep, pirates_dep],
)

foreach name : ['explain', 'forecast', 'instinct', 'levels']
  test('pirates-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: pirates_trials_dep),
    suite: 'computers',
    kwargs: gtest,
  )
endforeach

bench_pirates = executable('bench-pirates', 'bench.c', dependencies: pirates_trials_dep)
benchmark('pirates-answers', bench_pirates, args: ['answers'], timeout: 600)
benchmark('pirates-rivals', bench_pirates, args: ['rivals'], timeout: 1800)
benchmark('pirates-calibration', bench_pirates, args: ['calibration', '--games=1000'], timeout: 600)

executable('fit-pirates',
  files('fit/fit-games.c', 'fit/fit-instinct.c', 'fit/fit-main.c', 'fit/fit-networks.c'),
  dependencies: pirates_dep,
)
