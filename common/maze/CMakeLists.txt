find_package(nlohmann_json 3.10 REQUIRED)
pkg_check_modules(MAZE_FORMATS REQUIRED IMPORTED_TARGET GLOBAL pugixml zlib libzstd libsodium)

gobblenet_library(gobblenet_maze
  SOURCES
    generator/blocks.cpp builtin.cpp catalogue.cpp corridors.cpp generator/daily.cpp generator/generator.cpp sketch/house_finder.cpp maze.cpp formats/maze_file.cpp path.cpp
    placement.cpp sketch/places.cpp sketch/sketch.cpp formats/text_format.cpp
    formats/exact_lines.cpp formats/notation.cpp formats/symbols.cpp formats/text_lines.cpp
    tiled/assets.cpp tiled/documents.cpp tiled/inference.cpp tiled/json.cpp tiled/labels.cpp tiled/pieces.cpp tiled/shape.cpp
    tiled/tile_data.cpp tiled/tmx.cpp
  PUBLIC gobblenet_text
  PRIVATE gobblenet_file nlohmann_json::nlohmann_json PkgConfig::MAZE_FORMATS)
