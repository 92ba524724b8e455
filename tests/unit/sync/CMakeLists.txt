gobblenet_test(sync_tests
  SOURCES advance_test.cpp match_rig.cpp match_test.cpp plain_client_test.cpp sync_test.cpp wire_test.cpp
  PRIVATE gobblenet_match gobblenet_sync gobblenet_game_table gobblenet_test_support)
