gobblenet_test(sync_tests
  SOURCES match_rig.cpp match_test.cpp sync_test.cpp wire_test.cpp
  PRIVATE gobblenet_match gobblenet_sync gobblenet_game_table gobblenet_test_support)
