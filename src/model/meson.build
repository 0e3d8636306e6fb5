model_needs = [core_dep, files_dep]

model_library = static_library(
  'model',
  'model.c',
  'options.c',
  'settings.c',
  'speed.c',
  'today.c',
  dependencies: model_needs,
)

model_dep = declare_dependency(link_with: model_library, dependencies: model_needs)
