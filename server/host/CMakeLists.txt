gobblenet_library(gobblenet_host
  SOURCES
    drain.cpp embedded_server.cpp game_loop.cpp game_socket.cpp host_settings.cpp own_addresses.cpp own_network.cpp
    room_passwords.cpp server_host.cpp transports.cpp
  PUBLIC gobblenet_replay_archive gobblenet_rooms gobblenet_socket gobblenet_store gobblenet_web
  PRIVATE gobblenet_file)
