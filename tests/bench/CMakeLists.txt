add_subdirectory(bots)
gobblenet_library(gobblenet_netcode_trial SOURCES netcode_log.cpp netcode_trial.cpp PUBLIC gobblenet_virtual_network)
if(WIN32)
  return()  # The tests need only the trials above.
endif()

find_package(benchmark REQUIRED)
gobblenet_program(netcode-bench
  SOURCES netcode_bench.cpp
  PRIVATE gobblenet_netcode_trial gobblenet_host gobblenet_link gobblenet_lossy_relay gobblenet_web_socket_client)
gobblenet_program(simulation-bench SOURCES simulation_bench.cpp PRIVATE gobblenet_match benchmark::benchmark)
gobblenet_program(maze-bench
  SOURCES maze_bench.cpp
  PRIVATE gobblenet_match gobblenet_playback benchmark::benchmark)
gobblenet_program(bot-rooms SOURCES bot_rooms.cpp PRIVATE gobblenet_link)
gobblenet_program(long-replay SOURCES long_replay.cpp PRIVATE gobblenet_match gobblenet_replay)
gobblenet_program(junk-sender SOURCES junk_sender.cpp PRIVATE gobblenet_socket gobblenet_net gobblenet_game gobblenet_proto)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  gobblenet_program(bare-udp SOURCES bare_udp.cpp)
endif()
