gobblenet_library(gobblenet_input SOURCES gamepads.cpp joysticks.cpp key.cpp PRIVATE gobblenet_text)
