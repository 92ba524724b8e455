find_package(spdlog 1.10 REQUIRED)

gobblenet_program(gobblenet-server
  SOURCES admin_socket.cpp agones.cpp console.cpp daemon.cpp http.cpp log.cpp main.cpp status_pages.cpp
  PRIVATE gobblenet_admin_commands gobblenet_admin_protocol gobblenet_asio spdlog::spdlog)
target_compile_options(gobblenet-server PRIVATE $<$<CONFIG:Release>:-O1>)
