gobblenet_library(gobblenet_sync
  SOURCES
    blend.cpp event_cursor.cpp glide.cpp input_sender.cpp interpolator.cpp match_recording.cpp match_sync.cpp
    predictor.cpp tick_clock.cpp
  PUBLIC gobblenet_wire
  PRIVATE gobblenet_replay)
