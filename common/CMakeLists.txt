add_subdirectory(maze)
add_subdirectory(file)
add_subdirectory(net)
add_subdirectory(game)
