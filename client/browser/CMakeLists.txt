gobblenet_program(gobblenet
  SOURCES browser_platform.cpp description.cpp game.cpp no_interfaces.cpp page_fonts.cpp page_input.cpp
          web_gl_renderer.cpp web_socket_link.cpp
  PRIVATE gobblenet_screens embind)
set_target_properties(gobblenet PROPERTIES SUFFIX .mjs)
target_link_options(gobblenet PRIVATE
  --no-entry -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sFILESYSTEM=0 -Wno-version-check
  -sDYNAMIC_EXECUTION=0  # The page's security policy forbids eval.
  -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0)

# All else is compiled for size. These two take most of a frame.
foreach(library gobblenet_view gobblenet_audio)
  target_compile_options(${library} PRIVATE -O2)
endforeach()

# ASCII, the Latin alphabets, punctuation, arrows and shapes. The whole font is forty times the size.
# Its GDEF table calls the middle dot an accent, which would leave that no width.
find_program(HB_SUBSET hb-subset REQUIRED)
add_custom_command(OUTPUT latin.otf DEPENDS ${GOBBLENET_MPLUS_FONT} VERBATIM
  COMMAND ${HB_SUBSET} ${GOBBLENET_MPLUS_FONT} --output-file=latin.otf --layout-features=ccmp,mark,mkmk
          --drop-tables+=GDEF --name-IDs=* --unicodes=20-36F,1E00-1EFF,2000-22FF,25A0-26FF)

file(GLOB page_files CONFIGURE_DEPENDS page/*.mjs page/*.css)
set(files ${page_files} $<TARGET_FILE:gobblenet> $<TARGET_FILE_DIR:gobblenet>/gobblenet.wasm
  ${CMAKE_CURRENT_BINARY_DIR}/latin.otf ${PROJECT_SOURCE_DIR}/client/view/art/icon.png)
add_custom_command(OUTPUT ${PROJECT_BINARY_DIR}/site/index.html VERBATIM
  DEPENDS gobblenet latin.otf ${page_files} page/index.html make_site.cmake
  COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DJAPANESE=${GOBBLENET_MPLUS_FONT} -DCYRILLIC=${GOBBLENET_MANROPE_FONT}
          -DLICENCES=${CMAKE_PREFIX_PATH}/licences -DSITE=${PROJECT_BINARY_DIR}/site -P ${CMAKE_CURRENT_SOURCE_DIR}/make_site.cmake)
add_custom_target(site DEPENDS ${PROJECT_BINARY_DIR}/site/index.html)
