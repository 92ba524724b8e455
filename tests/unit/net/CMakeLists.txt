gobblenet_test(net_tests
  SOURCES address_test.cpp allocation_test.cpp bad_packet_test.cpp connection_test.cpp handshake_test.cpp
          handshake_vector_test.cpp password_test.cpp send_budget_test.cpp
  PRIVATE allocation_count gobblenet_game gobblenet_transport_rig)
