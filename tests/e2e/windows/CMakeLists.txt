# Each script runs the Windows build under Wine, in a network namespace of its own.
foreach(script programs unit_tests)
  add_test(NAME windows.${script} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${PROJECT_BINARY_DIR}/bin)
  set_tests_properties(windows.${script} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1800 LABELS wine RESOURCE_LOCK wine)
endforeach()
