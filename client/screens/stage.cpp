#include "client/screens/stage.hpp"

#include "client/screens/app.hpp"
#include "client/view/scene.hpp"

namespace gobblenet::screens {

void Stage::show_controls(Ui& ui, const sync::Frame& frame) {
    if (chosen_.camera == view::CameraMode::follow && !frame.state.actors[chosen_.followed].is_player()) {
        chosen_.camera = view::CameraMode::whole_maze;
    }
    const bool following = chosen_.camera == view::CameraMode::follow;
    const std::string label = following ? std::string(view::name_of(frame, chosen_.followed)) : "Follow";
    if (ui.hint(ui.shortcut(input::Action::follow, input::PadButton::next), label, following)) follow(frame);

    const bool directed = chosen_.camera == view::CameraMode::director;
    if (ui.hint(ui.shortcut(input::Action::director, input::PadButton::previous), "Director", directed)) {
        chosen_.camera = directed ? view::CameraMode::whole_maze : view::CameraMode::director;
    }
    const auto offer = [&](input::Action action, input::PadButton button, const char* name, bool& on) {
        if (ui.hint(ui.shortcut(action, button), name, on)) on = !on;
    };
    offer(input::Action::overlay, input::PadButton::west, "Targets", chosen_.ghost_routes);
    offer(input::Action::instant_replay, input::PadButton::north, "Instant replay", chosen_.instant_replay);
}

void Stage::draw(const App& app, view::Canvas& canvas, const sync::Frame& frame, const view::Rect& area) {
    view::ViewOptions options = frame.own_seats.empty() ? chosen_ : view::ViewOptions();
    options.name_tags = app.settings().name_tags;
    options.reduced_motion = app.settings().reduced_motion;
    view_.draw(canvas, frame, area, options, app.seconds());
}

// After the last player comes the whole maze.
void Stage::follow(const sync::Frame& frame) {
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
