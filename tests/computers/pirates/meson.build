executable('fit-pirates', 'fit.c', dependencies: pirates_dep)
