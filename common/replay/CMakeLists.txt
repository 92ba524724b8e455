pkg_check_modules(REPLAY_PACKING REQUIRED IMPORTED_TARGET zlib libzstd)

gobblenet_library(gobblenet_replay
  SOURCES credits.cpp record.cpp replay.cpp replay_info.cpp replay_writer.cpp
  PUBLIC gobblenet_wire
  PRIVATE gobblenet_file PkgConfig::REPLAY_PACKING)
