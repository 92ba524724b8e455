add_subdirectory(maze)
add_subdirectory(file)
