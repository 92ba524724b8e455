gobblenet_library(gobblenet_bot_trials SOURCES bot_match.cpp bot_trials.cpp camper.cpp PUBLIC gobblenet_bot)
gobblenet_program(bot-balance SOURCES bot_balance.cpp fairness.cpp seats.cpp PRIVATE gobblenet_bot_trials)
