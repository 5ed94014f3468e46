foreach name : ['commands', 'serve']
  program = executable('test-' + name, 'test-@0@.c'.format(name), 'tool.c',
    include_directories: config_inc,
    dependencies: [gio_dep, json_dep, scratch_folder_dep],
  )
  test(name, program, suite: 'cli', depends: cli, kwargs: gtest)
endforeach
