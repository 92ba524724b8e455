gobblenet_test(maze_tests
  SOURCES maze_test.cpp misreading_test.cpp text_test.cpp tmx_test.cpp
  PRIVATE allocation_count gobblenet_file gobblenet_file_commands gobblenet_maze PkgConfig::MAZE_FORMATS)
