gobblenet_library(gobblenet_studio SOURCES studio.cpp PUBLIC gobblenet_renderer gobblenet_bot)
gobblenet_program(view-gallery SOURCES gallery.cpp PRIVATE gobblenet_studio)
gobblenet_test(audio_tests SOURCES audio_test.cpp PRIVATE gobblenet_studio gobblenet_audio)
gobblenet_program(view-frame-cost SOURCES frame_cost.cpp PRIVATE gobblenet_studio)
