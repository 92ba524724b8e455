gobblenet_test(web_tests
  SOURCES request_filter_test.cpp transports_test.cpp web_server_test.cpp
  PRIVATE gobblenet_host gobblenet_web_socket_client gobblenet_link gobblenet_asio)

# A site in the shape of the real one, with a file that no socket's buffer holds.
set(site ${CMAKE_CURRENT_BINARY_DIR}/site)
string(REPEAT "0123456789abcdef" 524288 large)
file(CONFIGURE OUTPUT ${site}/index.html CONTENT "<title>A page</title>\n")
file(CONFIGURE OUTPUT ${site}/0123abcd/game.wasm CONTENT "${large}\n")
embed_site(web_tests test_site ${site})
