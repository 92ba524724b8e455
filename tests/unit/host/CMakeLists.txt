gobblenet_test(host_tests
  SOURCES host_test.cpp socket_test.cpp
  PRIVATE gobblenet_host gobblenet_link gobblenet_lossy_relay gobblenet_file)
