gobblenet_test(screens_tests
  SOURCES input_test.cpp player.cpp profile_test.cpp screens_test.cpp
  PRIVATE gobblenet_file gobblenet_host gobblenet_screens)
