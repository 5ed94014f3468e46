foreach name : ['pages']
  test('window-' + name, on_display,
    args: [executable('test-' + name, 'test-' + name + '.c', dependencies: driver_dep), '--tap'],
    kwargs: window_test,
  )
endforeach
