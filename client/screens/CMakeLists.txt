gobblenet_library(gobblenet_ui
  SOURCES ui/gestures.cpp ui/icons.cpp ui/painter.cpp ui/redaction.cpp ui/screen_keyboard.cpp ui/text_editor.cpp
          ui/ui.cpp ui/ui_scrolling.cpp ui/ui_widgets.cpp
  PUBLIC gobblenet_input gobblenet_view
  PRIVATE gobblenet_wire)

gobblenet_library(gobblenet_screens
  SOURCES
    app.cpp launch.cpp
    broadcast/broadcast_screen.cpp broadcast/intermission.cpp broadcast/room_finder.cpp
    components/choices.cpp components/controls_card.cpp components/couch_controls.cpp components/decorations.cpp
    components/dialogs.cpp components/page.cpp components/words.cpp
    connection/connection_pages.cpp connection/game_client.cpp connection/game_plan.cpp connection/game_screen.cpp
    connection/host_alerts.cpp connection/rooms_page.cpp
    cup/cup_page.cpp cup/cup_panels.cpp
    match/local_game.cpp match/match_display.cpp match/play_page.cpp match/practice.cpp match/statistics.cpp
    menus/demo.cpp menus/help.cpp menus/join.cpp menus/leaderboard.cpp menus/settings_screen.cpp menus/setup.cpp
    menus/title.cpp
    replays/replay_list.cpp replays/replay_viewer.cpp
    room/chat.cpp room/invitation.cpp room/lobby_page.cpp room/people_grid.cpp room/person_dialogs.cpp
    room/results_page.cpp room/results_panels.cpp room/room_dialogs.cpp
    solo/best_run.cpp solo/daily_screen.cpp solo/maze_picture.cpp solo/maze_preview.cpp solo/medals.cpp
    solo/dropped_maze.cpp solo/solo_goal.cpp solo/solo_results.cpp
  PUBLIC gobblenet_audio gobblenet_playback gobblenet_profile gobblenet_session gobblenet_ui
  PRIVATE gobblenet_bot gobblenet_lobby)
target_compile_definitions(gobblenet_screens PRIVATE GOBBLENET_VERSION="${PROJECT_VERSION}")
target_compile_options(gobblenet_screens PRIVATE $<$<CONFIG:Release>:-O1>)
