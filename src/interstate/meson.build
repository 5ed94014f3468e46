# One unit with hidden symbols, so that the compiler can inline the rules into the players' loop.
interstate_rules_lib = static_library('interstate-rules',
  files('interstate-players.c', 'interstate-rules.c'),
  dependencies: core_dep,
  gnu_symbol_visibility: 'hidden',
  override_options: ['unity=on'],
)
interstate_lib = static_library('interstate',
  files(
    'interstate-cards.c',
    'interstate-expert.c',
    'interstate-explain.c',
    'interstate-features.c',
    'interstate-game.c',
    'interstate-model.c',
    'interstate-notation.c',
    'interstate-tells.c',
    'interstate-view.c',
    'interstate-weights.c',
    'interstate-words.c',
  ),
  dependencies: core_dep,
  gnu_symbol_visibility: 'hidden',
  link_with: interstate_rules_lib,
)
interstate_dep = declare_dependency(
  link_with: interstate_lib,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)
