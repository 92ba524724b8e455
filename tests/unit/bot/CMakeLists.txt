gobblenet_test(bot_tests
  SOURCES balance_test.cpp behaviour_test.cpp contract_test.cpp
  PRIVATE gobblenet_bot_trials gobblenet_game_table)
