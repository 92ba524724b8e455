gobblenet_library(gobblenet_match
  SOURCES feed.cpp game.cpp joystick_queue.cpp match.cpp
  PUBLIC gobblenet_wire gobblenet_bot)
