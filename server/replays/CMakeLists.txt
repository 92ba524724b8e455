gobblenet_library(gobblenet_replay_archive
  SOURCES replay_archive.cpp replay_folder.cpp
  PUBLIC gobblenet_file gobblenet_rooms gobblenet_replay Threads::Threads)
