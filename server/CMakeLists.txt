add_subdirectory(match)
add_subdirectory(rooms)
