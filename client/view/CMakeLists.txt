find_package(Freetype REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

# The source file goes under generated/, where the linter passes over it.
function(embed_file name file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/generated/${name}.cpp)
  add_custom_command(OUTPUT ${source} DEPENDS ${file} embed_file.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DNAME=${name} -DOUTPUT=${source}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_file.cmake)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(gobblenet_view PRIVATE ${source})
endfunction()

function(embed_font name variable file package)
  find_file(${variable} NAMES ${file}
    PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts $ENV{WINDIR}/Fonts
    PATH_SUFFIXES opentype/mplus truetype/manrope OTF TTF NO_DEFAULT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "The font ${file} was not found. Install ${package}, or give its path with -D${variable}=FILE.")
  endif()
  embed_file(${name} ${${variable}})
endfunction()

gobblenet_library(gobblenet_view
  SOURCES playfield/actors.cpp hud/announcements.cpp canvas/atlas.cpp playfield/board.cpp playfield/camera.cpp canvas/canvas.cpp canvas/canvas_text.cpp art/characters.cpp
          playfield/darkness.cpp playfield/effects.cpp hud/hud.cpp hud/instant_replay.cpp art/items.cpp match_view.cpp art/palette.cpp playfield/playfield.cpp
          playfield/routes.cpp scene.cpp art/scenery.cpp art/theme_style.cpp playfield/wall_field.cpp
  PUBLIC gobblenet_game
  PRIVATE Freetype::Freetype PkgConfig::utf8proc)
if(NOT MSVC)
  # Without it every square root is followed by a test for a negative argument.
  target_compile_options(gobblenet_view PRIVATE -fno-math-errno)
endif()
embed_font(latin_and_japanese_font GOBBLENET_MPLUS_FONT Mplus1-Bold.otf fonts-mplus)
embed_font(cyrillic_and_greek_font GOBBLENET_MANROPE_FONT Manrope-ExtraBold.ttf fonts-manrope)
embed_file(icon_png ${CMAKE_CURRENT_SOURCE_DIR}/art/icon.png)

gobblenet_library(gobblenet_renderer SOURCES sfml/renderer.cpp PUBLIC gobblenet_view SFML::Graphics)
