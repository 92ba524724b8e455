gobblenet_library(gobblenet_link
  SOURCES line.cpp link.cpp server_browser.cpp
  PUBLIC gobblenet_session gobblenet_socket)
