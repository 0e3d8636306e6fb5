with_app_id = {'APP_ID': app_id}

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: with_app_id + {'APP_PATH': '/' + app_id.replace('.', '/') + '/'},
  install_dir: datadir / 'glib-2.0' / 'schemas',
)

# For running from the build folder, with GSETTINGS_SCHEMA_DIR.
schema_dir = meson.current_build_dir()
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', schema_dir],
  build_by_default: true,
)
meson.add_devenv({'GSETTINGS_SCHEMA_DIR': schema_dir})

desktop_entry = i18n.merge_file(
  input: configure_file(
    input: 'app.desktop.in',
    output: app_id + '.desktop.in',
    configuration: with_app_id,
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo = i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in',
    output: app_id + '.metainfo.xml.in',
    configuration: with_app_id,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_type = i18n.merge_file(
  input: configure_file(
    input: 'app.mime.xml.in',
    output: app_id + '.xml.in',
    configuration: with_app_id,
  ),
  output: app_id + '.xml',
  po_dir: '../po',
  data_dirs: '../po',
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

desktop_files = [desktop_entry, metainfo, mime_type]

install_data(
  'icons/app.svg',
  rename: app_id + '.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps',
)

install_data(
  'icons/app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'symbolic' / 'apps',
)

install_man('man/maze-builder.1', 'man/maze-builder-cli.1')

icon_resources = gnome.compile_resources(
  'icon-resources',
  configure_file(
    input: 'icons.gresource.xml.in',
    output: 'icons.gresource.xml',
    configuration: with_app_id,
  ),
  source_dir: 'icons',
  c_name: 'maze_icons',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
)
