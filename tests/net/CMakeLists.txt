gobblenet_test(netcode_tests SOURCES netcode_test.cpp PRIVATE gobblenet_netcode_trial)
gobblenet_test(community_tests
  SOURCES abuse_test.cpp evening_test.cpp moderation_test.cpp points_test.cpp privacy_test.cpp room_fixture.cpp standing_rooms_test.cpp
  PRIVATE gobblenet_bare_ends gobblenet_lobby gobblenet_text gobblenet_virtual_network)
gobblenet_test(rooms_tests
  SOURCES distrust_test.cpp lobby_test.cpp reconnect_test.cpp results_test.cpp room_fixture.cpp seats_test.cpp
          timetable_test.cpp
  PRIVATE gobblenet_bare_ends gobblenet_lobby gobblenet_virtual_network)
