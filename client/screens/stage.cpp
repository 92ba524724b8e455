#include "client/screens/stage.hpp"

#include "client/screens/app.hpp"
#include "client/view/scene.hpp"

namespace gobblenet {

void Stage::show_controls(Ui& ui, const Frame& frame) {
    if (chosen_.camera == CameraMode::follow && !frame.state.actors[chosen_.followed].is_player()) {
        chosen_.camera = CameraMode::whole_maze;
    }
    const bool following = chosen_.camera == CameraMode::follow;
    const std::string label = following ? std::string(name_of(frame, chosen_.followed)) : "Follow";
    if (ui.hint(ui.shortcut(Action::follow, PadButton::next), label, following)) follow(frame);

    const bool directed = chosen_.camera == CameraMode::director;
    if (ui.hint(ui.shortcut(Action::director, PadButton::previous), "Director", directed)) {
        chosen_.camera = directed ? CameraMode::whole_maze : CameraMode::director;
    }
    const auto offer = [&](Action action, PadButton button, const char* name, bool& on) {
        if (ui.hint(ui.shortcut(action, button), name, on)) on = !on;
    };
    offer(Action::overlay, PadButton::west, "Targets", chosen_.ghost_routes);
    offer(Action::instant_replay, PadButton::north, "Instant replay", chosen_.instant_replay);
}

void Stage::draw(const App& app, Canvas& canvas, const Frame& frame, const Rect& area) {
    ViewOptions options = frame.own_seats.empty() ? chosen_ : ViewOptions();
    options.name_tags = app.settings().name_tags;
    options.reduced_motion = app.settings().reduced_motion;
    view_.draw(canvas, frame, area, options, app.seconds());
}

// After the last player comes the whole maze.
void Stage::follow(const Frame& frame) {
    const Seat current = chosen_.camera == CameraMode::follow ? chosen_.followed : no_seat;
    chosen_.camera = CameraMode::whole_maze;
    for (const Seat seat : players_of(frame.state)) {
        if (seat <= current) continue;
        chosen_.camera = CameraMode::follow;
        chosen_.followed = seat;
        return;
    }
}

}  // namespace gobblenet
