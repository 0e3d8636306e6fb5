sound_needs = [glib_dep, gstreamer_dep, math_dep]

sound_library = static_library(
  'sound',
  'mixer.c',
  'music.c',
  'speaker.c',
  include_directories: includes,
  dependencies: sound_needs,
)

sound_dep = declare_dependency(link_with: sound_library, dependencies: sound_needs)
