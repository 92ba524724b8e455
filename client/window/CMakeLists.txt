find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET sdl2)

gobblenet_library(gobblenet_sdl_gamepads SOURCES sdl_gamepads.cpp PUBLIC gobblenet_input PkgConfig::sdl2)

gobblenet_program(gobblenet
  SOURCES main.cpp page_log.cpp sfml_events.cpp window.cpp
  PRIVATE gobblenet_desktop gobblenet_flags gobblenet_screens gobblenet_sdl_gamepads gobblenet_renderer gobblenet_lobby
          CLI11::CLI11 spdlog::spdlog)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  pkg_check_modules(xcb REQUIRED IMPORTED_TARGET xcb)
  target_sources(gobblenet PRIVATE x11_keys.cpp)
  target_link_libraries(gobblenet PRIVATE PkgConfig::xcb)
endif()
# It runs once, and optimising CLI11 takes longer than building the rest of the program.
set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
set_target_properties(gobblenet PROPERTIES WIN32_EXECUTABLE ON)
