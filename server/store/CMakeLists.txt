find_package(SQLite3 REQUIRED)

gobblenet_library(gobblenet_store
  SOURCES database.cpp records.cpp score_thread.cpp
  PUBLIC gobblenet_net gobblenet_game
  PRIVATE SQLite::SQLite3 Threads::Threads)
