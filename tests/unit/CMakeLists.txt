add_subdirectory(net)
add_subdirectory(game)
add_subdirectory(sync)
add_subdirectory(host)
