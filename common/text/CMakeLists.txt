pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

gobblenet_library(gobblenet_text SOURCES lookalikes.cpp player_text.cpp strings.cpp toml_depth.cpp PRIVATE PkgConfig::utf8proc)
