foreach name : ['coach', 'files', 'keys', 'kill', 'monkey', 'pages']
  test('window-' + name, on_display,
    args: [
      executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep),
      '--tap',
    ],
    kwargs: window_test + {'env': window_env + {'MM_APP': app.full_path()}},
  )
endforeach

test('art',
  executable('test-art', 'test-art.c', dependencies: [ui_dep, rsvg_dep, scratch_folder_dep]),
  kwargs: gtest,
)

test_theme = executable('test-theme', 'test-theme.c', dependencies: driver_dep)
foreach name, theme : {'usual': {}, 'chosen': {'GTK_THEME': 'Adwaita:dark'}}
  test('window-theme-' + name, on_display,
    args: [test_theme, '--tap'],
    kwargs: window_test + {'env': window_env + theme},
  )
endforeach

benchmark('window', on_display,
  args: executable('bench-window', 'bench-window.c',
    dependencies: [driver_dep, big_games_dep],
  ),
  kwargs: window_test + {'protocol': 'exitcode'},
)
benchmark('start-up', on_display,
  args: executable('bench-start-up', 'bench-start-up.c', dependencies: [ui_dep, scratch_folder_dep]),
  kwargs: window_test + {'protocol': 'exitcode'},
)
