# The game's libraries for another platform, installed where the main build finds them as it finds a system's.
# Only the parts that the game uses are compiled, which takes a fraction of the time of each library's own build.
cmake_minimum_required(VERSION 3.22)
project(gobblenet_libraries C CXX)
set(CMAKE_CXX_STANDARD 17)
set(SOURCE_CACHE ${PROJECT_BINARY_DIR} CACHE PATH "Where fetched archives are kept")
file(MAKE_DIRECTORY ${SOURCE_CACHE})
include(sources.cmake)
include(packages.cmake)

# Generated code and its runtime must be of one version.
unpack_source(protobuf)
find_program(protoc protoc REQUIRED)
execute_process(COMMAND ${protoc} --version OUTPUT_VARIABLE protoc_version OUTPUT_STRIP_TRAILING_WHITESPACE)
if(NOT protoc_version STREQUAL "libprotoc ${protobuf_version}")
  message(FATAL_ERROR "A cross build needs protoc ${protobuf_version} on the PATH, but ${protoc} is ${protoc_version}.")
endif()
file(STRINGS ${protobuf_dir}/cmake/libprotobuf-lite.cmake sources REGEX "\\.cc$")
list(TRANSFORM sources REPLACE ".*}" ${protobuf_dir})
pkg_config_library(protobuf-lite protobuf-lite ${protobuf_version} SOURCES ${sources})
target_include_directories(protobuf-lite PRIVATE ${protobuf_dir}/src)
set_target_properties(protobuf-lite PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  UNITY_BUILD_CODE_AFTER_INCLUDE "#ifdef PROTOBUF_NAMESPACE\n#include <google/protobuf/port_undef.inc>\n#endif")
list(FILTER sources INCLUDE REGEX "/(io_win32|zero_copy_stream_impl|common)\\.cc")
set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
install(DIRECTORY ${protobuf_dir}/src/google DESTINATION include FILES_MATCHING PATTERN *.h PATTERN *.inc)
cmake_package(Protobuf protobuf::libprotobuf-lite LIBRARY protobuf-lite MORE
  "add_executable(protobuf::protoc IMPORTED GLOBAL)
  set_target_properties(protobuf::protoc PROPERTIES IMPORTED_LOCATION \"${protoc}\")")

unpack_source(sodium)
file(GLOB_RECURSE sources ${sodium_dir}/src/libsodium/*.c)
list(FILTER sources EXCLUDE REGEX "randombytes/internal")
configure_file(${sodium_dir}/builds/msvc/version.h sodium/version.h COPYONLY)
pkg_config_library(sodium libsodium ${sodium_version} SOURCES ${sources} DEFINE SODIUM_STATIC)
target_include_directories(sodium PRIVATE ${sodium_dir}/src/libsodium/include/sodium ${PROJECT_BINARY_DIR}/sodium)
target_compile_definitions(sodium PRIVATE CONFIGURED=1 NATIVE_LITTLE_ENDIAN _GNU_SOURCE)
target_compile_options(sodium PRIVATE -fno-strict-aliasing -fwrapv)
install(DIRECTORY ${sodium_dir}/src/libsodium/include/ ${PROJECT_BINARY_DIR}/sodium DESTINATION include
  FILES_MATCHING PATTERN *.h)

unpack_source(zstd)
file(GLOB sources ${zstd_dir}/lib/common/*.c ${zstd_dir}/lib/compress/*.c ${zstd_dir}/lib/decompress/*.c)
pkg_config_library(zstd libzstd ${zstd_version} SOURCES ${sources}
  HEADERS ${zstd_dir}/lib/zstd.h ${zstd_dir}/lib/zstd_errors.h)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_NO_INLINE)
if(EMSCRIPTEN)
  # For a smaller download. Asked for a level that is left out, zstd takes the next lower one.
  target_compile_definitions(zstd PRIVATE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT
    ZSTD_STRIP_ERROR_STRINGS)
  foreach(strategy GREEDY LAZY LAZY2 BTLAZY2 BTOPT BTULTRA)
    target_compile_definitions(zstd PRIVATE ZSTD_EXCLUDE_${strategy}_BLOCK_COMPRESSOR)
  endforeach()
endif()

unpack_source(zlib)
set(sources adler32 crc32 deflate inffast inflate inftrees trees zutil)
list(TRANSFORM sources REPLACE "(.+)" "${zlib_dir}/\\1.c")
pkg_config_library(z zlib ${zlib_version} SOURCES ${sources} HEADERS ${zlib_dir}/zlib.h ${zlib_dir}/zconf.h)

unpack_source(utf8proc)
pkg_config_library(utf8proc libutf8proc ${utf8proc_version} SOURCES ${utf8proc_dir}/utf8proc.c
  HEADERS ${utf8proc_dir}/utf8proc.h DEFINE UTF8PROC_STATIC)

unpack_source(pugixml)
pkg_config_library(pugixml pugixml ${pugixml_version} SOURCES ${pugixml_dir}/src/pugixml.cpp
  HEADERS ${pugixml_dir}/src/pugixml.hpp ${pugixml_dir}/src/pugiconfig.hpp)

unpack_source(qrcodegen)
pkg_config_library(qrcodegencpp qrcodegencpp ${qrcodegen_version} SOURCES ${qrcodegen_dir}/cpp/qrcodegen.cpp
  HEADERS ${qrcodegen_dir}/cpp/qrcodegen.hpp)
install(FILES ${qrcodegen_dir}/cpp/qrcodegen.hpp DESTINATION include/qrcodegen)
install(FILES ${qrcodegen_dir}/Readme.markdown DESTINATION licences/qrcodegen)

system_headers(Boost Boost::headers boost)
system_headers(nlohmann_json nlohmann_json::nlohmann_json nlohmann)
system_headers(tomlplusplus tomlplusplus::tomlplusplus toml++)
system_licences(fonts-manrope fonts-mplus libtomlplusplus-dev nlohmann-json3-dev)

if(EMSCRIPTEN)
  # Debian keeps the first under another name.
  install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licences/emscripten OPTIONAL)
  system_licences(emscripten)
  install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT DESTINATION licences/musl)
endif()

if(WIN32)
  include(windows/libraries.cmake)
endif()
