# Each script runs the real programs, in a network namespace of its own.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(operator_scripts admin backup console gates locked migration passwords reload sanctions settings storage)
  list(TRANSFORM operator_scripts PREPEND operator/)
  foreach(script agones bots caddy discovery example_client failures http kills manners package prometheus replays web
                 ${operator_scripts})
    get_filename_component(name ${script} NAME)
    add_test(NAME server.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${PROJECT_BINARY_DIR}/bin)
    set_tests_properties(server.${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300)
  endforeach()
endif()

# The clients of kills.sh and soak.sh.
gobblenet_program(saving-clients SOURCES saving_clients.cpp PRIVATE gobblenet_link)
gobblenet_program(soak-clients
  SOURCES soak_clients.cpp
  PRIVATE gobblenet_autopilot gobblenet_link gobblenet_lossy_relay gobblenet_web_socket_client)
