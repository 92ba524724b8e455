gobblenet_library(gobblenet_bot
  SOURCES appetite.cpp bot.cpp forecast.cpp ghost_mind.cpp ghost_tactics.cpp motion.cpp rehearsal.cpp route.cpp route_search.cpp
    runner_mind.cpp tracker.cpp
  PUBLIC gobblenet_game)
