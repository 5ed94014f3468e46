help_lib = static_library('ui-help', files('mm-help.c'), dependencies: kit_dep)
help_dep = declare_dependency(link_with: help_lib, include_directories: include_directories('.'))
