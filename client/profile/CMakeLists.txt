find_package(Boost 1.81 CONFIG REQUIRED)
find_package(tomlplusplus REQUIRED)

gobblenet_library(gobblenet_profile
  SOURCES profile.cpp settings.cpp toml_edit.cpp
  PUBLIC gobblenet_input gobblenet_net
  PRIVATE gobblenet_file gobblenet_wire Boost::headers tomlplusplus::tomlplusplus)
