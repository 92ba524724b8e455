find_package(nlohmann_json 3.10 REQUIRED)

gobblenet_library(gobblenet_file_commands
  SOURCES maze_commands.cpp replay_commands.cpp
  PUBLIC gobblenet_maze gobblenet_replay
  PRIVATE nlohmann_json::nlohmann_json)

gobblenet_program(gobblenet-ctl
  SOURCES admin_client.cpp admin_connection.cpp backup_commands.cpp main.cpp network_commands.cpp
  PRIVATE gobblenet_file_commands gobblenet_config gobblenet_asio gobblenet_admin_protocol)
target_compile_options(gobblenet-ctl PRIVATE $<$<CONFIG:Release>:-O1>)
