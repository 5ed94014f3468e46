schemas = files(
  app_id + '.gschema.xml',
  app_id + '.interstate.gschema.xml',
  app_id + '.pirates.gschema.xml',
)
install_data(schemas, install_dir: datadir / 'glib-2.0' / 'schemas')
compiled_schemas = gnome.compile_schemas(build_by_default: true, depend_files: schemas)
