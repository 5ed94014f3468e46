test('window-help', on_display,
  args: [executable('test-help', 'test-help.c', dependencies: [driver_dep, help_dep]), '--tap'],
  kwargs: window_test,
)
