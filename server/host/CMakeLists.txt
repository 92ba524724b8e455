gobblenet_library(gobblenet_host
  SOURCES embedded_server.cpp game_loop.cpp game_socket.cpp server_host.cpp
  PUBLIC gobblenet_replay_archive gobblenet_rooms gobblenet_socket gobblenet_store
  PRIVATE gobblenet_file)
