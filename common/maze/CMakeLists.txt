gobblenet_library(gobblenet_maze SOURCES builtin.cpp corridors.cpp maze.cpp path.cpp placement.cpp)
