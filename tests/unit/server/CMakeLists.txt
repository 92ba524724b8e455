gobblenet_test(server_tests
  SOURCES
    access_test.cpp backup_test.cpp config_test.cpp shared_folder_test.cpp storage_thread_test.cpp store_test.cpp
    who_test.cpp
  PRIVATE gobblenet_admin_commands gobblenet_lossy_relay)
