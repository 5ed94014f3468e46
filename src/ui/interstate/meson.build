interstate_ui_lib = static_library('ui-interstate', files('interstate-ui.c'), dependencies: [kit_dep, interstate_dep])
interstate_ui_dep = declare_dependency(link_with: interstate_ui_lib, include_directories: include_directories('.'))
