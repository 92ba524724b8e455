set(GOBBLENET_WEB_SITE "" CACHE PATH "The browser client's files, as `./run web` builds them; empty leaves it out")
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)

# embed_site(TARGET FUNCTION FOLDER): adds `std::span<const SiteFile> gobblenet::web::FUNCTION()` to the target.
function(embed_site target name folder)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_site.cmake)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/${name}.cpp)
  set(files "")
  if(folder)
    if(NOT EXISTS ${folder}/index.html)
      message(FATAL_ERROR "${folder} has no index.html. Build it with ./run web, or pass -DGOBBLENET_WEB_SITE=.")
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  endif()
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/generated)
  add_custom_command(OUTPUT ${source} DEPENDS ${files} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DNAME=${name} -DOUTPUT=${source} -P ${script})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()

gobblenet_library(gobblenet_site
  SOURCES request_filter.cpp site.cpp url.cpp
  PUBLIC gobblenet_net
  PRIVATE gobblenet_socket gobblenet_text PkgConfig::zlib)
embed_site(gobblenet_site built_in_site "${GOBBLENET_WEB_SITE}")

gobblenet_library(gobblenet_web
  SOURCES http_server.cpp web_server.cpp web_socket_table.cpp
  PUBLIC gobblenet_site
  PRIVATE gobblenet_asio gobblenet_web_socket)
target_compile_options(gobblenet_web PRIVATE $<$<CONFIG:Release>:-O1>)
