# Debian's own Python is the one that has pyatspi.
python = find_program('/usr/bin/python3')

foreach game : ['interstate', 'pirates']
  test('spoken-' + game, on_display,
    args: [python.full_path(), '-B', files('test-spoken.py'), app, cli, game],
    kwargs: window_test + {'env': window_env + {'GTK_A11Y': 'atspi'}},
  )
endforeach
