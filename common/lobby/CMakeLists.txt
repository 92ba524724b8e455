gobblenet_library(gobblenet_lobby
  SOURCES lobby_wire.cpp room_link.cpp typed_text.cpp
  PUBLIC gobblenet_proto gobblenet_net gobblenet_wire)
