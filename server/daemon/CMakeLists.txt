find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(spdlog 1.10 REQUIRED)

gobblenet_program(gobblenet-server
  SOURCES
    admin_commands.cpp admin_socket.cpp admin_target.cpp agones.cpp ban_list.cpp daemon.cpp http.cpp log.cpp main.cpp
    reports.cpp
  PRIVATE gobblenet_config gobblenet_wire gobblenet_asio CLI11::CLI11 nlohmann_json::nlohmann_json spdlog::spdlog)
target_compile_options(gobblenet-server PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
