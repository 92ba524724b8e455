# Whole journeys through the screens, against real servers in memory. Real sockets are in tests/e2e/window.
gobblenet_library(gobblenet_screens_rig
  SOURCES player.cpp tour.cpp virtual_platform.cpp
  PUBLIC gobblenet_screens gobblenet_virtual_network)
gobblenet_test(screens_tests
  SOURCES broadcast_test.cpp hosting_test.cpp input_test.cpp joining_test.cpp menus_test.cpp own_mazes_test.cpp
          phone_test.cpp profile_test.cpp solo_test.cpp watching_test.cpp
  PRIVATE gobblenet_file gobblenet_screens_rig)
gobblenet_test(moderator_tests SOURCES moderator_test.cpp PRIVATE gobblenet_access gobblenet_screens_rig)
gobblenet_program(screens-gallery SOURCES gallery.cpp PRIVATE gobblenet_renderer gobblenet_screens_rig)
gobblenet_test(gamepad_tests SOURCES gamepad_test.cpp PRIVATE gobblenet_sdl_gamepads)
