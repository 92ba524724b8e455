gobblenet_test(game_tests
  SOURCES
    adventure_orchard_test.cpp arcade_test.cpp classic_test.cpp property_test.cpp retro_test.cpp royale_test.cpp
    options_test.cpp state_hash_test.cpp story_test.cpp tag_test.cpp
  PRIVATE arcade_trace gobblenet_file gobblenet_game_table gobblenet_wire state_hashes)

gobblenet_library(gobblenet_game_table SOURCES invariants.cpp table.cpp PUBLIC gobblenet_bot gobblenet_game)
