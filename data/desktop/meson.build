po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

# AppStream takes these only as web addresses, so each is commented out until it is given one.
metainfo_template = files(app_id + '.metainfo.xml.in')
addresses = configuration_data()
foreach part : ['homepage', 'screenshots']
  published = get_option(part) != ''
  addresses.set(part, get_option(part).replace('&', '&amp;'))
  addresses.set(part + '_begin', published ? '' : '<!--')
  addresses.set(part + '_end', published ? '' : '-->')
endforeach

metainfo_file = i18n.merge_file(
  input: configure_file(input: metainfo_template, output: '@PLAINNAME@', configuration: addresses),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
