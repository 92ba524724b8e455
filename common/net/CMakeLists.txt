find_package(Boost 1.81 CONFIG REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

gobblenet_library(gobblenet_net
  SOURCES
    address.cpp client_endpoint.cpp goodbye.cpp identity.cpp password.cpp query.cpp rate_limit.cpp server_endpoint.cpp
    channel/link_meter.cpp channel/reliable.cpp channel/secure_channel.cpp channel/send_budget.cpp
    crypto/cipher.cpp handshake/acceptor.cpp handshake/handshake.cpp
  PRIVATE gobblenet_proto gobblenet_text PkgConfig::sodium PkgConfig::utf8proc Boost::headers)
if(WIN32)
  target_link_libraries(gobblenet_net PRIVATE ws2_32)
endif()
