executable('fit-interstate-model', 'fit-model.c', dependencies: interstate_dep)
