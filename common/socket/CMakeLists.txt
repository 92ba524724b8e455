find_package(Boost 1.81 CONFIG REQUIRED)

# For every target that includes Asio.
add_library(gobblenet_asio INTERFACE)
target_link_libraries(gobblenet_asio INTERFACE Boost::headers Threads::Threads)
target_compile_definitions(gobblenet_asio INTERFACE BOOST_ASIO_NO_DEPRECATED)
if(WIN32)
  target_link_libraries(gobblenet_asio INTERFACE ws2_32 mswsock iphlpapi)
endif()

gobblenet_library(gobblenet_socket
  SOURCES linux_udp.cpp poller.cpp resolver.cpp survey.cpp this_machine.cpp udp_socket.cpp
  PUBLIC gobblenet_net
  PRIVATE gobblenet_asio gobblenet_text)

# On its own, because Beast is slow to compile.
gobblenet_library(gobblenet_web_socket SOURCES web_socket.cpp PUBLIC gobblenet_socket PRIVATE gobblenet_asio)
