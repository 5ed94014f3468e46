pirates_ui_lib = static_library('ui-pirates', files('pirates-ui.c'), dependencies: [kit_dep, pirates_dep])
pirates_ui_dep = declare_dependency(link_with: pirates_ui_lib, include_directories: include_directories('.'))
