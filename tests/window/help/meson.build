help_test_deps = [driver_dep, help_dep, match_testing_dep, pirates_dep]
test('window-help', on_display,
  args: [executable('test-help', 'test-help.c', dependencies: help_test_deps), '--tap'],
  kwargs: window_test,
)

test('window-direction', on_display,
  args: [
    files('../screens/in-locale'), 'en_US', 'env', 'LANGUAGE=ar',
    executable('test-direction', 'test-direction.c', dependencies: driver_dep), '--tap',
  ],
  kwargs: window_test,
)
