gobblenet_test(replay_tests
  SOURCES recording_test.cpp replay_test.cpp
  PRIVATE
    gobblenet_file gobblenet_file_commands gobblenet_replay_archive gobblenet_playback gobblenet_virtual_network)
