keywords = ['_', 'N_', 'C_:1c,2', 'NC_:1c,2']

# Where a string is a printf format, msgfmt checks that its translations are safe as one.
formats = [
  '_:1:pass-c-format',
  'C_:2:pass-c-format',
  'add:3:c-format',
  'g_prefix_error:2:c-format',
  'g_strdup_printf:1:c-format',
  'g_string_append_printf:2:c-format',
  'maze_fail:3:c-format',
]

extraction = ['--from-code=UTF-8', '--add-comments=Translators:', '--add-location=file']
foreach keyword : keywords
  extraction += '--keyword=' + keyword
endforeach
foreach format : formats
  extraction += '--flag=' + format
endforeach

# Meson watches a file that is read this way, and so notices a new language.
fs.read('LINGUAS')

translations = i18n.gettext(meson.project_name(), args: extraction, data_dirs: '.')[0]

# For running from the build folder, with MAZE_LOCALE_DIR.
locale_dir = meson.current_build_dir()
alias_target('translations', translations)
meson.add_devenv({'MAZE_LOCALE_DIR': locale_dir})
