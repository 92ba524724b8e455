cmake_minimum_required(VERSION 3.22)
project(gobblenet VERSION 0.3.0 DESCRIPTION "A networked maze-chase game" LANGUAGES CXX)

option(GOBBLENET_CLIENT "Build the SFML client" ON)
option(GOBBLENET_TESTS "Build the tests and test tools" OFF)
option(GOBBLENET_FUZZ "Build the libFuzzer targets under ASan and UBSan (needs Clang)" OFF)
option(GOBBLENET_SIMULATION_ONLY "Build only state-hashes, to check the simulation on another processor" OFF)
option(GOBBLENET_WERROR "Treat warnings as errors" OFF)

# Most of the compiler's and the linter's time goes on library headers, so each target is one translation unit.
option(CMAKE_UNITY_BUILD "Compile each target as one unit; OFF makes small changes quicker to rebuild" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(GOBBLENET_FUZZ)
  add_compile_options(-g1 -O1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# What every target of ours shares: includes that start at the repository's root, and strict warnings.
add_library(gobblenet_options INTERFACE)
target_include_directories(gobblenet_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(gobblenet_options INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wshadow -Wnon-virtual-dtor
  $<$<BOOL:${GOBBLENET_WERROR}>:-Werror>
  # This one is meant for headers, and in a unity build GCC takes every source file for one.
  $<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${CMAKE_UNITY_BUILD}>>:-Wno-subobject-linkage>)

# gobblenet_library(NAME SOURCES file... [PUBLIC library...] [PRIVATE library...])
function(gobblenet_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(${name} STATIC ${arg_SOURCES})
  target_link_libraries(${name} PUBLIC gobblenet_options ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# gobblenet_program(NAME SOURCES file... [PRIVATE library...])
function(gobblenet_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PRIVATE")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE gobblenet_options ${arg_PRIVATE})
  target_compile_definitions(${name} PRIVATE GOBBLENET_VERSION="${PROJECT_VERSION}")
  if(WIN32)
    make_windows_program(${name})
  endif()
endfunction()

if(WIN32)
  include(docker/cross/windows/program/program.cmake)
endif()

if(GOBBLENET_SIMULATION_ONLY)
  foreach(part text file maze game)
    add_subdirectory(common/${part})
  endforeach()
  gobblenet_program(state-hashes SOURCES tests/tools/state_hashes.cpp tests/tools/state_hashes_main.cpp
    PRIVATE gobblenet_game)
  return()
endif()

add_subdirectory(proto)
add_subdirectory(common)
if(EMSCRIPTEN)
  add_subdirectory(client)
  add_subdirectory(tests/e2e/browser)
  return()
endif()
add_subdirectory(server)
add_subdirectory(client)
include(docker/packages.cmake)

if(GOBBLENET_TESTS OR GOBBLENET_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()
