gobblenet_test(host_tests
  SOURCES config_test.cpp host_test.cpp socket_test.cpp store_test.cpp
  PRIVATE gobblenet_config gobblenet_link gobblenet_lossy_relay gobblenet_file)
