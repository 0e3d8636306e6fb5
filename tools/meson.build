executable('shape-sheet', 'shape-sheet.c', dependencies: [files_dep, render_dep, pango_dep])
