core_needs = [glib_dep, math_dep]

core_library = static_library(
  'core',
  'attempt.c',
  'carve.c',
  'code-finder.c',
  'code.c',
  'colour.c',
  'daily.c',
  'drawing.c',
  'error.c',
  'geometry.c',
  'grid-square.c',
  'grid.c',
  'growth-replay.c',
  'growth.c',
  'i18n.c',
  'mask.c',
  'maze.c',
  'pointers.c',
  'recipe.c',
  'score.c',
  'search-replay.c',
  'search.c',
  'shortcuts.c',
  'steering.c',
  'stroke.c',
  include_directories: includes,
  dependencies: core_needs,
)

core_dep = declare_dependency(
  link_with: core_library,
  include_directories: includes,
  dependencies: core_needs,
)
