desktop_validator = find_program('desktop-file-validate', required: false, disabler: true)
appstreamcli = find_program('appstreamcli', required: false, disabler: true)

test('desktop-file', desktop_validator, args: desktop_file, suite: 'desktop')
test('schemas', find_program('glib-compile-schemas'),
  args: ['--strict', '--dry-run', meson.project_source_root() / 'data' / 'schemas'],
  suite: 'desktop',
)

if appstreamcli.found()
  validate = ['validate', '--no-net', '--explain']
  # The project has no home page of its own, which newer validators count as a fault.
  no_homepage = []
  if get_option('homepage') == '' and appstreamcli.version().version_compare('>= 0.16.2')
    no_homepage = ['--override', 'url-homepage-missing=info']
  endif
  test('metainfo', appstreamcli, args: [validate, no_homepage, metainfo_file], suite: 'desktop')

  published_metainfo = configure_file(
    input: metainfo_template,
    output: app_id + '.metainfo.xml',
    configuration: {
      'homepage': 'https://example.org', 'homepage_begin': '', 'homepage_end': '',
      'screenshots': 'https://example.org', 'screenshots_begin': '', 'screenshots_end': '',
    },
  )
  test('metainfo-published', appstreamcli, args: [validate, published_metainfo], suite: 'desktop')
endif

test('launcher',
  executable('test-launcher', 'test-launcher.c', dependencies: [match_dep, scratch_folder_dep]),
  env: test_env + {
    'MM_DESKTOP_FILE': desktop_file.full_path(),
    'MM_MIME_FILE': mime_file.full_path(),
    'MM_METAINFO_FILE': metainfo_file.full_path(),
  },
  depends: [desktop_file, mime_file, metainfo_file],
  protocol: 'tap',
  args: '--tap',
  suite: 'desktop',
)

test('translations', find_program(meson.project_source_root() / 'scripts' / 'update-translations'),
  args: '--check',
  suite: 'desktop',
)
