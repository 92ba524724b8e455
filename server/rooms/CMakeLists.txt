gobblenet_library(gobblenet_rooms
  SOURCES
    directory.cpp game_server.cpp messenger.cpp request_handler.cpp
    play/live_match.cpp play/match_planner.cpp play/result_sheet.cpp play/scorecard.cpp
    room/ballot.cpp room/chat.cpp room/countdown.cpp room/match_cycle.cpp room/members.cpp room/name_book.cpp
    room/reporter.cpp room/room.cpp room/seating.cpp
  PUBLIC gobblenet_match gobblenet_maze gobblenet_net
  PRIVATE gobblenet_lobby)
