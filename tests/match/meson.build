hand_overs_lib = static_library('hand-overs', 'hand-overs.c', dependencies: gio_dep)
hand_overs = []
if get_option('b_sanitize') == 'thread'
  wrapped = [
    'g_mutex_lock', 'g_mutex_unlock', 'g_task_run_in_thread', 'g_task_return_boolean',
    'g_task_return_error', 'g_task_return_pointer', 'g_task_propagate_boolean',
    'g_task_propagate_pointer',
  ]
  hand_overs = declare_dependency(
    link_whole: hand_overs_lib,
    link_args: '-Wl,--wrap=' + ',--wrap='.join(wrapped),
  )
endif

match_testing_lib = static_library('match-testing', 'match-testing.c', dependencies: match_dep)
match_testing_dep = declare_dependency(
  link_with: match_testing_lib,
  include_directories: include_directories('.'),
  dependencies: [match_dep, hand_overs],
)

foreach name : ['arena', 'library', 'match', 'review', 'statistics']
  program = executable('test-' + name, 'test-' + name + '.c',
    dependencies: [match_testing_dep, scratch_folder_dep],
  )
  test(name, program, suite: 'match', kwargs: gtest)
endforeach
