pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

gobblenet_library(gobblenet_rooms
  SOURCES
    clients.cpp directory.cpp game_server.cpp messenger.cpp moderator_tools.cpp request_handler.cpp
    members/kick_list.cpp members/members.cpp members/name_book.cpp members/seating.cpp
    play/cup_table.cpp play/live_match.cpp play/match_planner.cpp play/relay_queue.cpp play/result_sheet.cpp play/scorecard.cpp
    room/ballot.cpp room/chat.cpp room/countdown.cpp room/match_cycle.cpp room/reporter.cpp room/requests.cpp room/room.cpp
  PUBLIC gobblenet_match gobblenet_maze gobblenet_net
  PRIVATE gobblenet_lobby PkgConfig::sodium)
