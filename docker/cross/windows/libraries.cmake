# What only the Windows programs need: a browser has its own window, sound, text and gamepads, and runs no server.
set(freetype_source 2.13.3 f/freetype/freetype_2.13.3%2bdfsg.orig.tar.xz
  686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de)
set(harfbuzz_source 10.2.0 h/harfbuzz/harfbuzz_10.2.0.orig.tar.xz
  620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227)
set(openal_source 1.24.2 o/openal-soft/openal-soft_1.24.2.orig.tar.gz
  7efd383d70508587fbc146e4c508771a2235a5fc8ae05bf6fe721c20a348bd7c)
set(sdl_source 2.32.4 libs/libsdl2/libsdl2_2.32.4%2bdfsg.orig.tar.gz
  d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277)
set(sfml_source 2.6.2 libs/libsfml/libsfml_2.6.2%2bdfsg.orig.tar.xz
  291e4629d0bcb18dfdf5ba5abf9240afdb31c15496d5078e2c7f540311855b68)
set(sqlite_source 3.46.1 s/sqlite3/sqlite3_3.46.1.orig.tar.xz
  d0cdd2ece271b29e7ce18095745d892517ee26d0f270065b3a25c2e9eb11639c)
set(stb_source 2.30 libs/libstb/libstb_0.0%7egit20241109.5c20573%2bds.orig.tar.xz
  a3a5820445a7dd063516bb542a5cd54ced8efc9c5a30bfbaae1bab6dec2c1a74)
foreach(name freetype harfbuzz openal sdl sfml sqlite stb)
  unpack_source(${name})
endforeach()

# SQLite's one source file is made by its own scripts, which run on this machine.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/sqlite)
execute_process(COMMAND sh -c "unset CC CFLAGS; '${sqlite_dir}/configure' --disable-tcl && make sqlite3.c"
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR}/sqlite OUTPUT_QUIET ERROR_FILE errors.log COMMAND_ERROR_IS_FATAL ANY)
pkg_config_library(sqlite3 sqlite3 ${sqlite_version} SOURCES ${PROJECT_BINARY_DIR}/sqlite/sqlite3.c
  HEADERS ${PROJECT_BINARY_DIR}/sqlite/sqlite3.h DEFINE SQLITE_OMIT_LOAD_EXTENSION)

set(sources base/ftbase base/ftinit base/ftsystem base/ftdebug base/ftglyph base/ftstroke base/ftbitmap base/ftbbox
  base/ftmm base/ftsynth autofit/autofit truetype/truetype cff/cff sfnt/sfnt psaux/psaux psnames/psnames
  pshinter/pshinter smooth/smooth gzip/ftgzip)
list(TRANSFORM sources REPLACE "(.+)" "${freetype_dir}/src/\\1.c")
file(STRINGS ${freetype_dir}/include/freetype/config/ftmodule.h modules
  REGEX "^FT_USE_MODULE.* (autofit|tt|cff|psaux|psnames|pshinter|sfnt|ft_smooth)_")
list(JOIN modules "\n" modules)
file(WRITE ${PROJECT_BINARY_DIR}/freetype/modules.h "${modules}\n")
pkg_config_library(freetype freetype2 ${freetype_version} SOURCES ${sources})
target_include_directories(freetype PRIVATE ${freetype_dir}/include ${PROJECT_BINARY_DIR}/freetype)
target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<modules.h>")
install(DIRECTORY ${freetype_dir}/include/ DESTINATION include)

file(GLOB headers ${harfbuzz_dir}/src/hb*.h)
pkg_config_library(harfbuzz harfbuzz ${harfbuzz_version} SOURCES ${harfbuzz_dir}/src/harfbuzz.cc HEADERS ${headers})
target_compile_definitions(harfbuzz PRIVATE HB_NO_AAT)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti)

# OpenAL is under the LGPL, so it stays a file of its own that can be replaced.
foreach(part UTILS EXAMPLES INSTALL EAX EMBED_HRTF_DATA UPDATE_BUILD_VERSION BUILD_IMPORT_LIB BACKEND_PIPEWIRE
    BACKEND_PULSEAUDIO BACKEND_JACK BACKEND_PORTAUDIO BACKEND_OBOE BACKEND_OPENSL BACKEND_DSOUND BACKEND_WINMM)
  set(ALSOFT_${part} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${openal_dir} openal EXCLUDE_FROM_ALL)
install(TARGETS OpenAL RUNTIME DESTINATION bin ARCHIVE DESTINATION lib)

# The game plays only a SoundStream and draws only vertices, so SFML needs neither codecs nor fonts.
set(from ${sfml_dir}/src/SFML)
file(GLOB sources ${from}/System/*.cpp ${from}/System/Win32/*.cpp ${from}/Window/*.cpp ${from}/Window/Win32/*.cpp
  ${from}/Graphics/*.cpp ${from}/Audio/AL*.cpp ${from}/Audio/Al*.cpp ${from}/Audio/AudioDevice.cpp
  ${from}/Audio/SoundSource.cpp ${from}/Audio/SoundStream.cpp)
list(FILTER sources EXCLUDE REGEX "/(Egl|EGL|VulkanImpl)[A-Za-z0-9]*\\.cpp$|/(Font|Text|Sprite|[A-Za-z]*Shape)\\.cpp$")
add_library(sfml STATIC ${sources})
add_dependencies(sfml OpenAL)
target_compile_definitions(sfml PRIVATE SFML_STATIC UNICODE _UNICODE STBI_FAILURE_USERMSG
  SFML_VULKAN_IMPLEMENTATION_NOT_AVAILABLE)
target_include_directories(sfml PRIVATE ${sfml_dir}/include ${sfml_dir}/src ${sfml_dir}/extlibs/headers/glad/include
  ${stb_dir} ${openal_dir}/include/AL)
install(TARGETS sfml ARCHIVE DESTINATION lib)
install(DIRECTORY ${sfml_dir}/include/SFML DESTINATION include)
cmake_package(SFML SFML::Graphics LIBRARY sfml MORE
  "target_link_libraries(SFML::Graphics INTERFACE \"${CMAKE_INSTALL_PREFIX}/lib/libOpenAL32.dll.a\" opengl32 winmm gdi32)
  target_compile_definitions(SFML::Graphics INTERFACE SFML_STATIC)
  add_library(SFML::Audio ALIAS SFML::Graphics)")

# Only for gamepads. Its video part stays, since DirectInput needs a hidden window from it.
foreach(part SHARED TEST AUDIO RENDER OPENGL OPENGLES VULKAN POWER FILESYSTEM LOCALE MISC DUMMYVIDEO OFFSCREEN)
  set(SDL_${part} OFF CACHE BOOL "")
endforeach()
add_subdirectory(${sdl_dir} sdl EXCLUDE_FROM_ALL)
add_dependencies(sfml SDL2-static)
install(FILES $<TARGET_FILE:SDL2-static> DESTINATION lib)
install(DIRECTORY ${sdl_dir}/include/ DESTINATION include/SDL2)
file(WRITE ${PROJECT_BINARY_DIR}/sdl2.pc "Name: sdl2
Description: sdl2
Version: ${sdl_version}
Libs: -L\"${CMAKE_INSTALL_PREFIX}/lib\" -lSDL2 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm
Cflags: -I\"${CMAKE_INSTALL_PREFIX}/include/SDL2\"
")
install(FILES ${PROJECT_BINARY_DIR}/sdl2.pc DESTINATION lib/pkgconfig)

# These three have hundreds of small files, whose compiling goes mostly on the same few headers.
set(headers algorithm array atomic chrono cmath functional map memory mutex optional ostream string vector x86intrin.h)
list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
target_precompile_headers(OpenAL PRIVATE ${headers})
target_precompile_headers(sfml PRIVATE ${headers})
target_precompile_headers(SDL2-static PRIVATE <x86intrin.h>)

set(from /usr/src/googletest)
add_library(gtest STATIC ${from}/googletest/src/gtest-all.cc ${from}/googlemock/src/gmock-all.cc
  ${from}/googletest/src/gtest_main.cc)
target_include_directories(gtest PRIVATE ${from}/googletest ${from}/googletest/include ${from}/googlemock
  ${from}/googlemock/include)
install(TARGETS gtest ARCHIVE DESTINATION lib)
install(DIRECTORY ${from}/googletest/include/ ${from}/googlemock/include/ DESTINATION include)
cmake_package(GTest GTest::gtest LIBRARY gtest MORE
  "add_library(GTest::gmock ALIAS GTest::gtest)
  add_library(GTest::gtest_main ALIAS GTest::gtest)")

system_headers(CLI11 CLI11::CLI11 CLI)
system_headers(spdlog spdlog::spdlog spdlog MORE
  "target_compile_definitions(spdlog::spdlog INTERFACE SPDLOG_FMT_EXTERNAL FMT_HEADER_ONLY)")
set(fmt_headers ${spdlog_headers})  # A search would find the program /usr/bin/fmt.
system_headers(fmt fmt::fmt fmt)

install(FILES ${freetype_dir}/docs/FTL.TXT DESTINATION licences/freetype)
system_licences(libcli11-dev libfmt-dev libspdlog-dev mingw-w64-common)
