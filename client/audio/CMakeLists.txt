gobblenet_library(gobblenet_audio
  SOURCES audio.cpp match_sounds.cpp mixer.cpp score.cpp songs.cpp sounds.cpp voice.cpp
  PUBLIC gobblenet_game)
