interstate_lib = static_library('interstate',
  files(
    'interstate-cards.c',
    'interstate-expert.c',
    'interstate-explain.c',
    'interstate-features.c',
    'interstate-game.c',
    'interstate-model.c',
    'interstate-notation.c',
    'interstate-players.c',
    'interstate-rules.c',
    'interstate-tells.c',
    'interstate-view.c',
    'interstate-weights.c',
    'interstate-words.c',
  ),
  dependencies: core_dep,
  # Lets the compiler inline the rules' functions into one another.
  gnu_symbol_visibility: 'hidden',
)
interstate_dep = declare_dependency(
  link_with: interstate_lib,
  include_directories: include_directories('.'),
  dependencies: core_dep,
)
