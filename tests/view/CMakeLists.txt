find_package(spdlog REQUIRED)

gobblenet_library(gobblenet_studio SOURCES director_trial.cpp studio.cpp PUBLIC gobblenet_renderer gobblenet_bot)
gobblenet_program(view-gallery SOURCES gallery.cpp PRIVATE gobblenet_studio)
gobblenet_test(audio_tests SOURCES audio_test.cpp PRIVATE gobblenet_studio gobblenet_speaker)
gobblenet_test(view_tests SOURCES art_test.cpp camera_test.cpp glyph_test.cpp hud_test.cpp PRIVATE gobblenet_studio)
gobblenet_program(director-bench SOURCES director_bench.cpp PRIVATE gobblenet_studio)
gobblenet_program(view-frame-cost SOURCES frame_cost.cpp PRIVATE gobblenet_studio)
gobblenet_program(client-waits SOURCES client_waits.cpp PRIVATE gobblenet_desktop gobblenet_screens spdlog::spdlog)
gobblenet_program(client-frame-cost
  SOURCES client_cost.cpp
  PRIVATE gobblenet_desktop gobblenet_host gobblenet_lossy_relay gobblenet_screens spdlog::spdlog)

# One test to CTest, so that its cases share one Xvfb. Without -noreset that refuses connections between them.
gobblenet_program(drawing_tests SOURCES drawing_test.cpp PRIVATE gobblenet_studio GTest::gtest_main)
target_compile_options(drawing_tests PRIVATE -O0)
set_target_properties(drawing_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
add_test(NAME Drawing COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 640x480x24 -noreset"
  $<TARGET_FILE:drawing_tests>)
