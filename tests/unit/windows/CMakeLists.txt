gobblenet_test(windows_tests
  SOURCES fonts_test.cpp named_pipe_test.cpp startup_test.cpp
  PRIVATE gobblenet_asio gobblenet_file gobblenet_view)
