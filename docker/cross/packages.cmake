# Ways to install a library so that the main build's pkg_check_modules or find_package finds it.

# pkg_config_library(TARGET MODULE VERSION SOURCES file... [HEADERS file...] [DEFINE macro])
function(pkg_config_library target module version)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "DEFINE" "SOURCES;HEADERS")
  add_library(${target} STATIC ${arg_SOURCES})
  target_compile_definitions(${target} PRIVATE ${arg_DEFINE})
  list(TRANSFORM arg_DEFINE PREPEND -D)
  file(WRITE ${PROJECT_BINARY_DIR}/${module}.pc "Name: ${module}
Description: ${module}
Version: ${version}
Libs: -L\"${CMAKE_INSTALL_PREFIX}/lib\" -l${target}
Cflags: -I\"${CMAKE_INSTALL_PREFIX}/include\" ${arg_DEFINE}
")
  install(TARGETS ${target} ARCHIVE DESTINATION lib)
  install(FILES ${arg_HEADERS} DESTINATION include)
  install(FILES ${PROJECT_BINARY_DIR}/${module}.pc DESTINATION lib/pkgconfig)
endfunction()

# cmake_package(PACKAGE TARGET [LIBRARY name] [MORE code])
function(cmake_package package target)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "LIBRARY;MORE" "")
  list(TRANSFORM arg_LIBRARY REPLACE "(.+)" "\"${CMAKE_INSTALL_PREFIX}/lib/lib\\1.a\"")
  set(folder ${PROJECT_BINARY_DIR}/packages/${package})
  file(WRITE ${folder}/${package}ConfigVersion.cmake "set(PACKAGE_VERSION_COMPATIBLE TRUE)\n")
  file(WRITE ${folder}/${package}Config.cmake "if(NOT TARGET ${target})
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE \"${CMAKE_INSTALL_PREFIX}/include\")
  target_link_libraries(${target} INTERFACE ${arg_LIBRARY})
  ${arg_MORE}
endif()
")
  install(DIRECTORY ${folder} DESTINATION lib/cmake)
endfunction()

# system_headers(PACKAGE TARGET FOLDER): a library of headers alone is the same everywhere, so this system's will do.
# Its folder is linked, since /usr/include itself must stay off a cross compiler's path.
function(system_headers package target folder)
  find_path(${package}_headers ${folder} PATHS /usr/local/include /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${package}_headers}/${folder} ${PROJECT_BINARY_DIR}/${folder} SYMBOLIC)
  install(FILES ${PROJECT_BINARY_DIR}/${folder} DESTINATION include)
  cmake_package(${package} ${target} ${ARGN})
endfunction()

# system_licences(PACKAGE...): for Debian's packages whose headers or fonts go into the programs.
function(system_licences)
  foreach(package IN LISTS ARGN)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION licences/${package} OPTIONAL)
  endforeach()
endfunction()
