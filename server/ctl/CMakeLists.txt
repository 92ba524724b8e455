find_package(nlohmann_json 3.10 REQUIRED)

gobblenet_library(gobblenet_file_commands
  SOURCES maze_commands.cpp
  PUBLIC gobblenet_maze
  PRIVATE nlohmann_json::nlohmann_json)
