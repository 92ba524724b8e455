gobblenet_library(gobblenet_link
  SOURCES network_thread.cpp server_browser.cpp udp_client.cpp
  PUBLIC gobblenet_session gobblenet_socket)
