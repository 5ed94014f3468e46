subdir('kit')
subdir('interstate')
subdir('pirates')
subdir('help')
subdir('app')

blank_theme = gnome.compile_resources('blank-theme', 'blank-theme.gresource.xml',
  gresource_bundle: true,
)
ui_resources = gnome.compile_resources('ui-resources', 'ui.gresource.xml',
  c_name: 'mm_ui',
  dependencies: blank_theme,
  source_dir: ['.', meson.project_source_root() / 'data'],
)
# Linked whole, as nothing refers to the resources by name.
resources_lib = static_library('resources', art_resources, ui_resources, dependencies: gio_dep)
ui_dep = declare_dependency(link_whole: resources_lib, dependencies: app_dep)

app = executable('miles-and-masts', 'main.c', dependencies: ui_dep, install: true)
