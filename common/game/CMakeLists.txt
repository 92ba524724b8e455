gobblenet_library(gobblenet_game
  SOURCES
    queries.cpp rules.cpp step.cpp storm.cpp team_view.cpp
    ghosts/ghost.cpp ghosts/house.cpp ghosts/steering.cpp ghosts/targets.cpp ghosts/waves.cpp
    modes/classic.cpp modes/modes.cpp modes/royale.cpp modes/showdown.cpp modes/tag.cpp
    play/contact.cpp play/food.cpp play/spawn.cpp
    story/awards.cpp story/statistics.cpp
  PUBLIC gobblenet_maze)
