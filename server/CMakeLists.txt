add_subdirectory(match)
add_subdirectory(rooms)
add_subdirectory(ctl)
