gobblenet_library(arcade_trace SOURCES arcade_trace.cpp PUBLIC gobblenet_game)
gobblenet_program(arcade-trace SOURCES arcade_trace_main.cpp PRIVATE arcade_trace)
gobblenet_program(lossy-relay SOURCES lossy_relay_main.cpp PRIVATE gobblenet_lossy_relay)
