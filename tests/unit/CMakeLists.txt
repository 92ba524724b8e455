add_subdirectory(net)
add_subdirectory(game)
