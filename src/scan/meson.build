scan_needs = [core_dep, files_dep, pixbuf_dep]

scan_library = static_library(
  'scan',
  'body.c',
  'colours.c',
  'depth.c',
  'ends.c',
  'file.c',
  'floor.c',
  'ink.c',
  'lattice.c',
  'likeness.c',
  'marks.c',
  'pieces.c',
  'reading.c',
  'samples-fit.c',
  'samples-letters.c',
  'samples-walls.c',
  'samples.c',
  'scan.c',
  'squares.c',
  'view.c',
  dependencies: scan_needs,
)

scan_dep = declare_dependency(link_with: scan_library, dependencies: scan_needs)
