gobblenet_library(gobblenet_lobby
  SOURCES lobby_wire.cpp typed_text.cpp
  PUBLIC gobblenet_proto gobblenet_net gobblenet_wire)
