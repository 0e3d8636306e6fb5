cli = executable(
  'maze-builder-cli',
  'arguments.c',
  'export.c',
  'list.c',
  'main.c',
  'names.c',
  'pack.c',
  'page-options.c',
  'request.c',
  'solve.c',
  dependencies: [core_dep, files_dep, print_dep],
  install: true,
)
