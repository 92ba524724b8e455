if(EMSCRIPTEN)
  gobblenet_program(state-hashes SOURCES ../../tools/state_hashes.cpp ../../tools/state_hashes_main.cpp
    PRIVATE gobblenet_game)
  set_target_properties(state-hashes PROPERTIES SUFFIX .mjs)
  target_link_options(state-hashes PRIVATE -sENVIRONMENT=web -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -Wno-version-check)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Each script drives Chromium in a network namespace of its own. WebGL in software takes every core that it can get.
  foreach(script hashes laptop licences party phone tabs unfit upgrade)
    add_test(NAME browser.${script}
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${PROJECT_BINARY_DIR}/bin "${GOBBLENET_WEB_SITE}")
    set_tests_properties(browser.${script} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 600 RESOURCE_LOCK browser)
  endforeach()
endif()
