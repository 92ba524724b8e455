pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

gobblenet_library(gobblenet_wire
  SOURCES maze_wire.cpp settings_wire.cpp snapshot_reader.cpp snapshot_wire.cpp text.cpp
  PUBLIC gobblenet_game gobblenet_proto
  PRIVATE PkgConfig::utf8proc)
