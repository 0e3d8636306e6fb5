# list.inc is the one list of shapes, so the resource description is made from it.
shape_files = []
shape_entries = []
foreach line : fs.read('list.inc').split('\n')
  if line.startswith('{ "')
    file_name = line.split('"')[1] + '.json'
    shape_files += files(file_name)
    shape_entries += '<file>@0@</file>'.format(file_name)
  endif
endforeach

shape_resources = gnome.compile_resources(
  'shape-resources',
  configure_file(
    input: 'shapes.gresource.xml.in',
    output: 'shapes.gresource.xml',
    configuration: {'FILES': ''.join(shape_entries)},
  ),
  source_dir: '.',
  c_name: 'maze_shapes',
)
