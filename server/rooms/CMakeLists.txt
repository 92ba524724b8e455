gobblenet_library(gobblenet_rooms
  SOURCES
    ballot.cpp commons.cpp directory.cpp fixtures.cpp front_desk.cpp game_server.cpp name_book.cpp result_sheet.cpp
    room_people.cpp room_play.cpp room_reports.cpp room_requests.cpp running_match.cpp scorecard.cpp seating.cpp
  PUBLIC gobblenet_match gobblenet_maze gobblenet_net
  PRIVATE gobblenet_lobby)
