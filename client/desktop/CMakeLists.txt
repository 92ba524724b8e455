find_package(spdlog REQUIRED)

gobblenet_library(gobblenet_speaker SOURCES sfml_speaker.cpp PUBLIC gobblenet_audio PRIVATE SFML::Audio)

gobblenet_library(gobblenet_desktop
  SOURCES desktop_platform.cpp maze_watcher.cpp file_names.cpp
  PUBLIC gobblenet_input gobblenet_session gobblenet_speaker
  PRIVATE gobblenet_file gobblenet_host gobblenet_link SFML::Graphics spdlog::spdlog)
