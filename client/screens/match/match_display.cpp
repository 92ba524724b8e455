#include "client/screens/match/match_display.hpp"

#include "client/screens/app.hpp"
#include "client/view/scene.hpp"

namespace gobblenet::screens {

void MatchDisplay::show_controls(Ui& ui, const Frame& frame) {
    if (chosen_.camera == view::CameraMode::follow && !frame.state.actors[chosen_.followed].is_player()) {
        chosen_.camera = view::CameraMode::whole_maze;
    }
    const bool following = chosen_.camera == view::CameraMode::follow;
    const std::string label = following ? std::string(view::name_of(frame, chosen_.followed)) : "Follow";
    if (ui.hint(ui.shortcut(Action::follow, PadButton::next), label, following)) follow(frame);

    const bool directed = chosen_.camera == view::CameraMode::director;
    if (ui.hint(ui.shortcut(Action::director, PadButton::previous), "Director", directed)) {
        chosen_.camera = directed ? view::CameraMode::whole_maze : view::CameraMode::director;
    }
    const auto offer = [&](Action action, PadButton button, const char* name, bool& on) {
        if (ui.hint(ui.shortcut(action, button), name, on)) on = !on;
    };
    offer(Action::overlay, PadButton::west, "Targets", chosen_.ghost_routes);
    offer(Action::instant_replay, PadButton::north, "Instant replay", chosen_.instant_replay);
}

void MatchDisplay::draw(App& app, Canvas& canvas, const Frame& frame, const Rect& window, const Rect& room) {
    view::ViewOptions options = frame.own_seats.empty() ? chosen_ : view::ViewOptions();
    options.name_tags = app.settings().name_tags;
    options.reduced_motion = app.settings().reduced_motion;
    if (room.height > 0) options.safe_area = room;
    options.density = app.density();
    auto learnt = static_cast<std::uint32_t>(app.settings().lessons_learnt);
    options.lesson = coach_.teach(frame, learnt);
    app.settings().lessons_learnt = static_cast<int>(learnt);
    view_.draw(canvas, frame, window, options, app.seconds());
}

// After the last player comes the whole maze.
void MatchDisplay::follow(const Frame& frame) {
    const Seat current = chosen_.camera == view::CameraMode::follow ? chosen_.followed : no_seat;
    chosen_.camera = view::CameraMode::whole_maze;
    for (const Seat seat : view::players_of(frame.state)) {
        if (seat <= current) continue;
        chosen_.camera = view::CameraMode::follow;
        chosen_.followed = seat;
        return;
    }
}

}  // namespace gobblenet::screens
