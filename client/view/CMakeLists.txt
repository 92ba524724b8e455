pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(qrcodegencpp REQUIRED IMPORTED_TARGET qrcodegencpp)

# The source file goes under generated/, where the linter passes over it.
function(embed_file name file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/${name}.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS ${file} embed_file.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DNAME=${name} -DOUTPUT=${source}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_file.cmake)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(gobblenet_view PRIVATE ${source})
endfunction()

function(find_font variable file package)
  find_file(${variable} NAMES ${file}
    PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES opentype/mplus truetype/manrope OTF TTF NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "The font ${file} was not found. Install ${package}, or give its path with -D${variable}=FILE.")
  endif()
endfunction()

find_font(GOBBLENET_MPLUS_FONT Mplus1-Bold.otf fonts-mplus)
find_font(GOBBLENET_MANROPE_FONT Manrope-ExtraBold.ttf fonts-manrope)

gobblenet_library(gobblenet_view
  SOURCES
    figures.cpp match_view.cpp scene.cpp
    art/characters.cpp art/items.cpp art/palette.cpp art/scenery.cpp art/theme_style.cpp
    canvas/atlas.cpp canvas/canvas.cpp canvas/canvas_text.cpp canvas/glyphs.cpp canvas/qr_code.cpp
    hud/banners.cpp hud/cards.cpp hud/feed.cpp hud/instant_replay.cpp hud/journey.cpp hud/layout.cpp hud/lessons.cpp
    hud/minimap.cpp hud/news.cpp hud/standings.cpp
    playfield/actors.cpp playfield/board.cpp playfield/camera.cpp playfield/darkness.cpp playfield/director.cpp
    playfield/effects.cpp playfield/playfield.cpp playfield/routes.cpp playfield/storm.cpp playfield/wall_field.cpp
  PUBLIC gobblenet_game
  PRIVATE PkgConfig::qrcodegencpp PkgConfig::utf8proc)
# Without it every square root is followed by a test for a negative argument.
target_compile_options(gobblenet_view PRIVATE -fno-math-errno)

# client/browser has fonts and a renderer of its own.
if(NOT EMSCRIPTEN)
  find_package(Freetype REQUIRED)
  pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz)
  target_sources(gobblenet_view PRIVATE fonts/desktop_fonts.cpp fonts/typeface.cpp)
  target_link_libraries(gobblenet_view PRIVATE Freetype::Freetype PkgConfig::harfbuzz)
  if(UNIX)
    find_package(Fontconfig REQUIRED)
    target_sources(gobblenet_view PRIVATE fonts/fontconfig_fonts.cpp)
    target_link_libraries(gobblenet_view PRIVATE Fontconfig::Fontconfig)
  else()
    target_sources(gobblenet_view PRIVATE fonts/windows_fonts.cpp)
  endif()
  embed_file(latin_and_japanese_font ${GOBBLENET_MPLUS_FONT})
  embed_file(cyrillic_and_greek_font ${GOBBLENET_MANROPE_FONT})
  embed_file(icon_png ${CMAKE_CURRENT_SOURCE_DIR}/art/icon.png)

  gobblenet_library(gobblenet_renderer SOURCES sfml/renderer.cpp PUBLIC gobblenet_view SFML::Graphics)
endif()
