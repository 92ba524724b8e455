gobblenet_library(gobblenet_game
  SOURCES
    classic.cpp contact.cpp food.cpp ghost.cpp house.cpp modes.cpp queries.cpp royale.cpp rules.cpp spawn.cpp
    steering.cpp step.cpp tag.cpp targets.cpp team_view.cpp waves.cpp
  PUBLIC gobblenet_maze)
