art_resources = gnome.compile_resources('art-resources', 'art.gresource.xml', c_name: 'mm_art')
