find_package(GTest REQUIRED)
include(GoogleTest)

# The unit and network tests, which start none of the programs.
add_custom_target(in_process_tests)

# gobblenet_test(NAME SOURCES file... PRIVATE library...)
function(gobblenet_test name)
  gobblenet_program(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE GOBBLENET_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
  # Optimising assertion macros takes longer than running them.
  target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 300 LABELS in_process)
  add_dependencies(in_process_tests ${name})
endfunction()

add_test(NAME Layers COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.sh)
add_test(NAME Namespaces COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/namespaces_test.sh)

add_subdirectory(support)
add_subdirectory(tools)
add_subdirectory(unit)
add_subdirectory(net)
add_subdirectory(net/links)
if(WIN32)
  # Those that tests/e2e/windows runs under Wine.
  add_custom_target(windows_tests DEPENDS game_tests host_tests net_tests)
  return()
endif()
add_subdirectory(bench)
add_subdirectory(fuzz)
if(GOBBLENET_CLIENT)
  add_subdirectory(stored)
  add_subdirectory(view)
  add_subdirectory(unit/screens)
  add_subdirectory(e2e/window)
  add_subdirectory(e2e/browser)
endif()
add_subdirectory(e2e/server)
