# Debian's own Python is the one that has pyatspi.
python = find_program('/usr/bin/python3')

foreach game : ['interstate', 'pirates']
  test('spoken-' + game, find_program('with-reader'),
    args: [on_display.full_path(), python.full_path(), '-B', files('test-spoken.py'), app, cli, game],
    kwargs: window_test,
  )
endforeach
