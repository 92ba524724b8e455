gobblenet_library(gobblenet_wire
  SOURCES advance.cpp maze_wire.cpp settings_wire.cpp snapshot_reader.cpp snapshot_wire.cpp
  PUBLIC gobblenet_game gobblenet_proto gobblenet_text)
