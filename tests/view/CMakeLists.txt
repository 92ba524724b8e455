gobblenet_library(gobblenet_studio SOURCES studio.cpp PUBLIC gobblenet_renderer gobblenet_bot)
gobblenet_program(view-gallery SOURCES gallery.cpp PRIVATE gobblenet_studio)
