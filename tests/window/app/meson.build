foreach name : ['coach', 'files', 'keys', 'kill', 'pages']
  test('window-' + name, on_display,
    args: [
      executable('test-' + name, 'test-' + name + '.c', dependencies: [driver_dep, match_testing_dep]),
      '--tap',
    ],
    kwargs: window_test + {'env': window_env + {'MM_APP': app.full_path()}},
  )
endforeach
