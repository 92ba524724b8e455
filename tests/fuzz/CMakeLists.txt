# gobblenet_fuzzer(NAME SOURCES file... PRIVATE library...)
# Outside a fuzzing build the target is compiled but not linked, so that it is linted and cannot rot.
function(gobblenet_fuzzer name)
  if(GOBBLENET_FUZZ)
    gobblenet_program(${name} ${ARGN})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    gobblenet_library(${name} ${ARGN})
  endif()
endfunction()

gobblenet_fuzzer(fuzz_server_packets SOURCES server_packets.cpp PRIVATE gobblenet_transport_rig)
gobblenet_fuzzer(fuzz_client_packets SOURCES client_packets.cpp PRIVATE gobblenet_test_support gobblenet_proto)
