find_package(nlohmann_json REQUIRED)

gobblenet_library(gobblenet_autopilot SOURCES autopilot.cpp PUBLIC gobblenet_bot gobblenet_session)

gobblenet_program(gobblenet-bot
  SOURCES main.cpp swarm.cpp
  PRIVATE gobblenet_autopilot gobblenet_link gobblenet_lobby gobblenet_flags nlohmann_json::nlohmann_json)
