on_display = find_program('on-display')

driver_deps = [ui_dep, match_testing_dep, scratch_folder_dep, dependency('gtk4-x11')]
driver_lib = static_library('driver', 'driver.c', 'driver-input.c', 'driver-widgets.c',
  dependencies: driver_deps,
)
driver_dep = declare_dependency(
  link_with: driver_lib,
  include_directories: include_directories('.'),
  dependencies: driver_deps,
)

# Use as: test(NAME, on_display, args: [EXECUTABLE, '--tap'], kwargs: window_test)
window_env = test_env + uninstalled_env
window_test = {
  'env': window_env,
  'depends': [compiled_schemas, translations[0]],
  'protocol': 'tap',
  'suite': 'window',
  'timeout': 900,
}

subdir('app')
subdir('help')
subdir('interstate')
subdir('pirates')
subdir('screens')
subdir('spoken')
