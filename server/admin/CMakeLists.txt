find_package(nlohmann_json 3.10 REQUIRED)

# What gobblenet-ctl and the server's console share: typed commands to requests, and results to text.
gobblenet_library(gobblenet_admin_protocol
  SOURCES protocol/command_line.cpp protocol/result_text.cpp protocol/table.cpp
  PUBLIC gobblenet_flags gobblenet_text nlohmann_json::nlohmann_json)

gobblenet_library(gobblenet_admin_commands
  SOURCES
    commands/admin.cpp commands/player_commands.cpp commands/reports.cpp commands/score_commands.cpp
    commands/server_commands.cpp commands/who.cpp
  PUBLIC gobblenet_config nlohmann_json::nlohmann_json)
target_compile_definitions(gobblenet_admin_commands PRIVATE GOBBLENET_VERSION="${PROJECT_VERSION}")
