find_package(GTest REQUIRED)
include(GoogleTest)

# gobblenet_test(NAME SOURCES file... PRIVATE library...)
function(gobblenet_test name)
  gobblenet_program(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE GTest::gmock GTest::gtest_main)
  target_compile_definitions(${name} PRIVATE GOBBLENET_TESTS_DIR="${PROJECT_SOURCE_DIR}/tests")
  # Optimising assertion macros takes longer than running them.
  target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
endfunction()

add_subdirectory(support)
add_subdirectory(tools)
add_subdirectory(bench)
add_subdirectory(unit)
add_subdirectory(fuzz)
