gobblenet_library(gobblenet_session
  SOURCES connection.cpp lobby_state.cpp session.cpp
  PUBLIC gobblenet_net gobblenet_sync
  PRIVATE gobblenet_lobby)
