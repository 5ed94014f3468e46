screens = executable('test-screens', 'test-screens.c',
  include_directories: include_directories('../interstate'),
  link_with: road_driver_lib,
  dependencies: [driver_dep, interstate_ui_dep, match_testing_dep],
)
foreach locale : ['en_US', 'ar_EG', 'de_DE', 'es_ES', 'fr_FR', 'it_IT']
  test('window-screens-' + locale, on_display,
    args: [files('in-locale'), locale, screens, '--tap'],
    kwargs: window_test,
  )
endforeach
