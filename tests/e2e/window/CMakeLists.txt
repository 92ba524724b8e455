# Each script runs real windows, each on an X server of its own, in a network namespace of its own.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  foreach(script discovery failures interrupt keyboards map_maker menus party play)
    add_test(NAME window.${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${PROJECT_BINARY_DIR}/bin)
    set_tests_properties(window.${script} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 400)
  endforeach()
endif()
