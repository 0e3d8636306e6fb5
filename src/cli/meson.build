cli = executable(
  'maze-builder-cli',
  'export.c',
  'list.c',
  'main.c',
  'names.c',
  'request.c',
  'solve.c',
  dependencies: [core_dep, files_dep],
  install: true,
)
