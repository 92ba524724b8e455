add_subdirectory(maze)
