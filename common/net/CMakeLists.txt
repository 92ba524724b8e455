find_package(Boost 1.81 CONFIG REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

gobblenet_library(gobblenet_net
  SOURCES
    address.cpp cipher.cpp client_endpoint.cpp goodbye.cpp handshake.cpp identity.cpp link_meter.cpp
    query.cpp rate_limit.cpp reception.cpp reliable.cpp secure_channel.cpp server_endpoint.cpp
  PRIVATE gobblenet_proto gobblenet_text PkgConfig::sodium Boost::headers)
