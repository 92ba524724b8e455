find_package(nlohmann_json REQUIRED)

gobblenet_library(gobblenet_autopilot SOURCES autopilot.cpp PUBLIC gobblenet_bot gobblenet_session)
gobblenet_library(gobblenet_web_socket_client
  SOURCES web_socket_client.cpp
  PUBLIC gobblenet_session gobblenet_web_socket
  PRIVATE gobblenet_text)

gobblenet_program(gobblenet-bot
  SOURCES main.cpp swarm.cpp
  PRIVATE gobblenet_autopilot gobblenet_link gobblenet_lobby gobblenet_flags gobblenet_web_socket_client
          nlohmann_json::nlohmann_json)
