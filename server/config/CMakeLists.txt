find_package(tomlplusplus 3 REQUIRED)

gobblenet_library(gobblenet_config
  SOURCES config.cpp sources.cpp
  PUBLIC gobblenet_host
  PRIVATE gobblenet_file gobblenet_wire tomlplusplus::tomlplusplus)
