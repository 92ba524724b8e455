find_package(spdlog REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

gobblenet_library(gobblenet_ui
  SOURCES ui/icons.cpp ui/painter.cpp ui/screen_keyboard.cpp ui/text_editor.cpp ui/ui.cpp ui/ui_widgets.cpp
  PUBLIC gobblenet_input gobblenet_view
  PRIVATE gobblenet_wire PkgConfig::utf8proc)

gobblenet_library(gobblenet_screens
  SOURCES
    app.cpp chat.cpp choices.cpp connection_pages.cpp controls_card.cpp demo.cpp dialogs.cpp furniture.cpp help.cpp
    join.cpp launch.cpp leaderboard.cpp lobby_page.cpp log.cpp play_page.cpp replay_list.cpp replay_viewer.cpp
    results_page.cpp room_dialogs.cpp rooms_page.cpp settings_screen.cpp setup.cpp stage.cpp statistics.cpp title.cpp
    visit.cpp visit_screen.cpp words.cpp
  PUBLIC gobblenet_audio gobblenet_link gobblenet_profile gobblenet_ui
  PRIVATE gobblenet_bot gobblenet_file gobblenet_host gobblenet_playback spdlog::spdlog)
target_compile_definitions(gobblenet_screens PRIVATE GOBBLENET_VERSION="${PROJECT_VERSION}")
target_compile_options(gobblenet_screens PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
