hop_needs = [core_dep]

hop_library = static_library('hop', 'course.c', 'game.c', 'pace.c', dependencies: hop_needs)

hop_dep = declare_dependency(link_with: hop_library, dependencies: hop_needs)
