gobblenet_library(gobblenet_bot_trials SOURCES bot_match.cpp bot_trials.cpp camper.cpp PUBLIC gobblenet_bot)
