road_driver_lib = static_library('road-driver', 'road-driver.c', dependencies: [driver_dep, interstate_ui_dep])
foreach name : ['controls', 'rounds', 'cover', 'motion', 'buzzer', 'hung-sound']
  test('window-interstate-' + name, on_display,
    args: [
      executable('test-' + name, 'test-' + name + '.c',
        link_with: road_driver_lib,
        dependencies: [driver_dep, interstate_ui_dep, math_dep],
      ),
      '--tap',
    ],
    # With this, widgets keep their spoken names.
    kwargs: window_test + {'env': window_env + {'GTK_A11Y': 'test'}},
  )
endforeach
