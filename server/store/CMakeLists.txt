pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
find_package(nlohmann_json 3.10 REQUIRED)

gobblenet_library(gobblenet_store
  SOURCES backlog.cpp backup.cpp board_name.cpp data_folder.cpp database.cpp leaderboard.cpp records.cpp
    schema.cpp storage_thread.cpp
  PUBLIC gobblenet_access gobblenet_file gobblenet_game
  PRIVATE PkgConfig::sqlite PkgConfig::sodium nlohmann_json::nlohmann_json)
