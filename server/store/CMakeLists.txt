pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)

gobblenet_library(gobblenet_store
  SOURCES database.cpp records.cpp score_thread.cpp
  PUBLIC gobblenet_net gobblenet_game
  PRIVATE PkgConfig::sqlite Threads::Threads)
