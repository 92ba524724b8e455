find_package(tomlplusplus REQUIRED)

gobblenet_library(gobblenet_profile
  SOURCES profile.cpp settings.cpp toml_edit.cpp
  PUBLIC gobblenet_input gobblenet_net
  PRIVATE gobblenet_wire tomlplusplus::tomlplusplus)
if(NOT EMSCRIPTEN)
  find_package(Boost 1.81 CONFIG REQUIRED)
  target_sources(gobblenet_profile PRIVATE folder_storage.cpp)
  target_link_libraries(gobblenet_profile PRIVATE gobblenet_file Boost::headers)
endif()
