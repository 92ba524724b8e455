gobblenet_library(gobblenet_lobby
  SOURCES lobby_decode.cpp lobby_encode.cpp typed_text.cpp
  PUBLIC gobblenet_proto gobblenet_wire)
