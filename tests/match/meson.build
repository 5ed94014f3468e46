match_testing_lib = static_library('match-testing', 'match-testing.c', dependencies: match_dep)
match_testing_dep = declare_dependency(
  link_with: match_testing_lib,
  include_directories: include_directories('.'),
  dependencies: match_dep,
)

foreach name : ['library', 'match', 'review', 'statistics']
  test(name, executable('test-' + name, 'test-' + name + '.c', dependencies: match_testing_dep),
    suite: 'match',
    kwargs: gtest,
  )
endforeach
