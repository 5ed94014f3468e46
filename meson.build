project('miles-and-masts', 'c',
  version: '1.0.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

app_id = 'io.github.miles_and_masts.MilesAndMasts'
datadir = get_option('prefix') / get_option('datadir')
pkgdatadir = datadir / meson.project_name()

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
gmodule_dep = dependency('gmodule-no-export-2.0', version: '>= 2.74')
json_dep = dependency('json-glib-1.0', version: '>= 1.6')
gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')
rsvg_dep = dependency('librsvg-2.0', version: '>= 2.52')
canberra_dep = dependency('libcanberra', version: '>= 0.30')
math_dep = cc.find_library('m')

config = configuration_data()
config.set_quoted('MM_APP_ID', app_id)
config.set_quoted('MM_VERSION', meson.project_version())
config.set_quoted('MM_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('MM_DATA_DIR', pkgdatadir)
config.set_quoted('MM_SCHEMA_DIR', datadir / 'glib-2.0' / 'schemas')
configure_file(output: 'config.h', configuration: config)
config_inc = include_directories('.')

add_project_arguments(
  '-DG_LOG_DOMAIN="miles-and-masts"',
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    # Fused multiply-adds would make a seed play differently from one processor to the next.
    '-ffp-contract=off',
    '-Wformat=2',
    '-Wimplicit-fallthrough',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what their signal gives, and tables leave trailing fields zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

subdir('data')
subdir('src')
subdir('po')
if get_option('tests')
  subdir('tests')
endif
