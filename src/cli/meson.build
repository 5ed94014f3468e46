cli = executable('miles-and-masts-cli',
  files('cli-arena.c', 'cli-json.c', 'cli-main.c', 'cli-parse.c', 'cli-replay.c', 'cli-serve.c'),
  dependencies: match_dep,
  install: true,
)
