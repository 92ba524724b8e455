gobblenet_library(gobblenet_game
  SOURCES
    modes/classic.cpp contact.cpp food.cpp ghosts/ghost.cpp ghosts/house.cpp modes/modes.cpp queries.cpp modes/royale.cpp rules.cpp spawn.cpp
    ghosts/steering.cpp step.cpp modes/tag.cpp ghosts/targets.cpp team_view.cpp ghosts/waves.cpp storm.cpp
    story/awards.cpp story/statistics.cpp
  PUBLIC gobblenet_maze)
