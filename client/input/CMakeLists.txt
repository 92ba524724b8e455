gobblenet_library(gobblenet_input SOURCES couch.cpp gamepads.cpp joysticks.cpp key.cpp PRIVATE gobblenet_text)
