# Protobuf 22 and later need their own config package for Abseil; older ones have only CMake's module.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf REQUIRED)
endif()

set(schemas
  lobby
  maze
  match
  replay
  snapshot
  transport
)

set(generated_dir ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${generated_dir})
list(TRANSFORM schemas REPLACE "(.+)" "${CMAKE_CURRENT_SOURCE_DIR}/\\1.proto" OUTPUT_VARIABLE schema_files)
list(TRANSFORM schemas REPLACE "(.+)" "${generated_dir}/proto/\\1.pb.cc" OUTPUT_VARIABLE sources)
list(TRANSFORM schemas REPLACE "(.+)" "${generated_dir}/proto/\\1.pb.h" OUTPUT_VARIABLE headers)
add_custom_command(
  OUTPUT ${sources} ${headers}
  COMMAND protobuf::protoc --proto_path=${PROJECT_SOURCE_DIR} --cpp_out=${generated_dir} ${schema_files}
  DEPENDS ${schema_files}
  COMMENT "Generating protobuf code")
add_custom_target(generated_code DEPENDS ${headers})

add_library(gobblenet_proto STATIC ${sources})
add_dependencies(gobblenet_proto generated_code)
target_include_directories(gobblenet_proto SYSTEM PUBLIC ${generated_dir})
target_link_libraries(gobblenet_proto PUBLIC protobuf::libprotobuf-lite)
