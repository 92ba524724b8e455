find_package(tomlplusplus 3 REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

gobblenet_library(gobblenet_config
  SOURCES config.cpp config_file.cpp gateways.cpp room_settings.cpp settings.cpp sources.cpp values.cpp variables.cpp
  PUBLIC gobblenet_host
  PRIVATE gobblenet_file gobblenet_wire PkgConfig::sodium tomlplusplus::tomlplusplus)
