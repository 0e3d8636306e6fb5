files_needs = [core_dep, gio_dep, json_dep]

files_library = static_library(
  'files',
  'catalogue.c',
  'json.c',
  'shape.c',
  shape_resources,
  dependencies: files_needs,
)

files_dep = declare_dependency(link_with: files_library, dependencies: files_needs)
