test('window-help', on_display,
  args: [executable('test-help', 'test-help.c', dependencies: [driver_dep, help_dep]), '--tap'],
  kwargs: window_test,
)

test('window-direction', on_display,
  args: [
    files('../screens/in-locale'), 'en_US', 'env', 'LANGUAGE=ar',
    executable('test-direction', 'test-direction.c', dependencies: driver_dep), '--tap',
  ],
  kwargs: window_test,
)
