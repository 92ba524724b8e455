gobblenet_library(gobblenet_maze
  SOURCES
    blocks.cpp builtin.cpp corridors.cpp generator.cpp house_finder.cpp maze.cpp path.cpp placement.cpp places.cpp
    sketch.cpp text_format.cpp)
