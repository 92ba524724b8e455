gobblenet_library(gobblenet_wire
  SOURCES maze_wire.cpp settings_wire.cpp snapshot_reader.cpp snapshot_wire.cpp
  PUBLIC gobblenet_game gobblenet_proto gobblenet_text)
