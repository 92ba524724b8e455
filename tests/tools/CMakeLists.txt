gobblenet_library(arcade_trace SOURCES arcade_trace.cpp PUBLIC gobblenet_game)
gobblenet_program(arcade-trace SOURCES arcade_trace_main.cpp PRIVATE arcade_trace)
