# What makes a program at home on Windows: an icon, a version, a manifest, and code that runs before and after it.
enable_language(RC)
add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)

find_program(GOBBLENET_IMAGEMAGICK NAMES magick convert REQUIRED)
if(NOT EXISTS ${PROJECT_BINARY_DIR}/icon.ico)
  execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${GOBBLENET_IMAGEMAGICK}
    ${PROJECT_SOURCE_DIR}/client/view/art/icon.png -define icon:auto-resize=256,48,32,16 ${PROJECT_BINARY_DIR}/icon.ico)
endif()

set(sources startup.cpp thread_exit.cpp utf8_paths.cpp)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
add_library(gobblenet_windows_startup OBJECT ${sources})
set(widen _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)  # See utf8_paths.cpp.
target_compile_definitions(gobblenet_windows_startup PRIVATE GOBBLENET_WIDEN_SYMBOL="${widen}")
target_link_options(gobblenet_windows_startup INTERFACE LINKER:--wrap=${widen},--wrap=pthread_key_create)
target_link_libraries(gobblenet_windows_startup PUBLIC winmm PRIVATE gobblenet_options)

function(make_windows_program name)
  set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  set(icon ${PROJECT_BINARY_DIR}/icon.ico)
  configure_file(${here}/program.rc.in ${name}.rc @ONLY)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}.rc PROPERTIES OBJECT_DEPENDS ${here}/program.manifest)
  target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.rc)
  target_link_libraries(${name} PRIVATE gobblenet_windows_startup)
endfunction()
