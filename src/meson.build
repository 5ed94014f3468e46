# Each layer is a library that sees only the headers of the layers under it.
subdir('core')
subdir('interstate')
subdir('pirates')
subdir('match')
subdir('cli')
subdir('ui')
