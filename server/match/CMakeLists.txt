gobblenet_library(gobblenet_match
  SOURCES broadcast.cpp feed.cpp first_effect.cpp game.cpp joystick_queue.cpp match.cpp view_log.cpp views.cpp
  PUBLIC gobblenet_wire gobblenet_bot)
