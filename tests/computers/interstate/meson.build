executable('fit-interstate-model',
  files('fit/fit-descent.c', 'fit/fit-games.c', 'fit/fit-main.c'),
  dependencies: interstate_dep,
)
