#include "client/screens/match/match_display.hpp"

#include "client/screens/app.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/view/scene.hpp"
#include "common/maze/formats/text_format.hpp"

namespace gobblenet::screens {

using view::CameraMode;

void MatchDisplay::show_controls(App& app, Ui& ui, const Frame& frame) {
    maze_ = frame.maze;
    has_limited_sight_ = frame.rules.sight_tiles > 0 && !frame.limited_sight;
    show_camera_controls(ui, frame);
    if (ui.hint(ui.shortcut(Action::instant_replay, PadButton::north), "Last catch", view_.is_rewound())) {
        rewind(app, view::Rewind::last_catch);
    }
    if (ui.pressed(ui.shortcut(Action::last_seconds))) rewind(app, view::Rewind::last_seconds);
    if (ui.pressed(ui.shortcut(Action::overlay))) chosen_.ghost_routes = !chosen_.ghost_routes;
    if (ui.pressed(ui.shortcut(Action::ghosts_view))) chosen_.ghosts_view = !chosen_.ghosts_view;
    if (ui.pressed(ui.shortcut(Action::clean_feed))) app.broadcast.clean = !app.broadcast.clean;
    if (ui.hint(ui.shortcut(Action::view_choices, PadButton::west), "View…")) {
        app.open(make_overlay(app, [this, &app](Ui& overlay) { return show_choices(app, overlay); }));
    }
}

void MatchDisplay::show_camera_controls(Ui& ui, const Frame& frame) {
    if (chosen_.camera == CameraMode::follow && !frame.state.actors[chosen_.followed].is_player()) {
        chosen_.camera = CameraMode::whole_maze;
    }
    const bool following = chosen_.camera == CameraMode::follow;
    const std::string label = following ? std::string(view::name_of(frame, chosen_.followed)) : "Follow";
    if (ui.hint(ui.shortcut(Action::follow, PadButton::next), label, following)) step_camera(frame, 1);
    if (ui.pressed(ui.shortcut(Action::follow_previous, PadButton::previous))) step_camera(frame, -1);

    const bool directed = chosen_.camera == CameraMode::director;
    if (ui.hint(ui.shortcut(Action::director), "Director", directed)) {
        chosen_.camera = directed ? CameraMode::whole_maze : CameraMode::director;
    }
    const std::vector<Seat> standings = view::standings_of(frame);
    for (std::size_t rank = 0; rank < std::min<std::size_t>(10, standings.size()); ++rank) {
        if (ui.pressed({input::digit_key(static_cast<int>(rank + 1) % 10)})) follow(standings[rank]);
    }
    const Vec pointer{ui.event().x, ui.event().y};
    const Seat picked = view_.player_at(pointer);
    if (picked != no_seat && pointer.y < ui.hints_top() && ui.clicked(Rect::around(pointer, {2, 2}))) follow(picked);
}

// Picking the same player again goes back to the whole maze.
void MatchDisplay::follow(Seat seat) {
    const bool again = chosen_.camera == CameraMode::follow && chosen_.followed == seat;
    chosen_.camera = again ? CameraMode::whole_maze : CameraMode::follow;
    chosen_.followed = seat;
}

// Round the whole maze and each player.
void MatchDisplay::step_camera(const Frame& frame, int way) {
    std::vector<std::pair<CameraMode, Seat>> stops{{CameraMode::whole_maze, no_seat}};
    for (const Seat seat : view::players_of(frame.state)) stops.emplace_back(CameraMode::follow, seat);
    const auto current =
        chosen_.camera == CameraMode::follow ? std::pair(chosen_.camera, chosen_.followed) : stops.front();
    const auto index = std::ranges::find(stops, current) - stops.begin() + way + std::ssize(stops);
    std::tie(chosen_.camera, chosen_.followed) = stops[static_cast<std::size_t>(index) % stops.size()];
}

void MatchDisplay::rewind(App& app, view::Rewind to) {
    if (view_.is_rewound()) {
        view_.go_live();
    } else if (!view_.rewind(to)) {
        app.toast(to == view::Rewind::last_catch ? "No catch has been shown yet." : "Nothing has been shown yet.");
    }
}

bool MatchDisplay::show_choices(App& app, Ui& ui) {
    Column rows = dialog(ui, "View", "", ui.is_narrow() ? 10 : 5, ui.is_narrow() ? 440 : 720);
    rows.split(ui.is_narrow() ? 1 : 2);
    const auto named = [&](const std::string& label, Action action) {
        return ui.is_touch() || ui.context().using_pad ? label : label + " (" + ui.name_of(ui.shortcut(action)) + ")";
    };
    if (bool directed = chosen_.camera == CameraMode::director;
        ui.toggle(rows.next(), named("Director", Action::director), directed)) {
        chosen_.camera = directed ? CameraMode::director : CameraMode::whole_maze;
    }
    const bool rewinds = ui.button(rows.next(), named("Last five seconds", Action::last_seconds));
    if (rewinds) view_.rewind(view::Rewind::last_seconds);
    ui.toggle(rows.next(), "Catches in an inset", chosen_.instant_replay);
    ui.toggle(rows.next(), named("Ghosts' targets", Action::overlay), chosen_.ghost_routes);
    ui.toggle(rows.next(), named("What the ghosts see", Action::ghosts_view), chosen_.ghosts_view, has_limited_sight_);
    ui.toggle(rows.next(), "Standings", app.broadcast.standings);
    ui.toggle(rows.next(), "Clock", app.broadcast.clock);
    // A finger would have no way back.
    const bool cleans = ui.toggle(rows.next(), named("Clean feed", Action::clean_feed), app.broadcast.clean,
                                  app.broadcast.clean || !ui.is_touch());
    if (ui.button(rows.next(), "Keep this maze")) keep_maze(app, *maze_);
    const bool done = ui.button(rows.next(), "Done", {.tone = Tone::primary});
    return !done && !rewinds && !cleans && !ui.back();
}

void MatchDisplay::draw(App& app, Canvas& canvas, const Frame& frame, const Rect& window, const Rect& room,
                        std::optional<std::span<const Event>> coming) {
    view::ViewOptions options = for_player_;
    if (frame.own_seats.empty()) {
        const Broadcast& broadcast = app.broadcast;
        options = chosen_;
        options.coming = coming;
        options.instant_replay &= !broadcast.clean;
        options.panels = {!broadcast.clean, broadcast.clock, broadcast.standings, !broadcast.clean};
    }
    options.name_tags = app.settings().name_tags;
    options.reduced_motion = app.settings().reduced_motion;
    if (room.height > 0) options.safe_area = room;
    options.density = app.density();
    auto learnt = static_cast<std::uint32_t>(app.settings().lessons_learnt);
    const std::string_view lesson = coach_.teach(frame, view_.shows_banner() || !notice_.empty(), learnt);
    options.advice = notice_.empty() ? lesson : notice_;
    app.settings().lessons_learnt = static_cast<int>(learnt);
    view_.draw(canvas, frame, window, options, app.seconds());
}

void keep_maze(App& app, const Maze& maze) {
    app.defer([&app, name = maze.plan().name, text = whole_maze_text(maze)] {
        try {
            app.toast(app.platform().save_maze(name.empty() ? "maze" : name, text));
        } catch (const std::runtime_error& error) {
            app.toast(std::string("The maze was not saved: ") + error.what(), Tone::danger);
        }
    });
}

}  // namespace gobblenet::screens
