gobblenet_library(gobblenet_bot
  SOURCES runner/valuation.cpp bot.cpp runner/forecast.cpp ghost/ghost_mind.cpp ghost/ghost_tactics.cpp motion.cpp runner/rehearsal.cpp runner/route.cpp runner/route_search.cpp
    runner/runner_mind.cpp tracker.cpp
  PUBLIC gobblenet_game)
