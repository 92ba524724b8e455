#pragma once

#include <string>
#include <utility>

#include "client/screens/screen.hpp"
#include "client/view/hud/lessons.hpp"
#include "client/view/match_view.hpp"

namespace gobblenet::screens {

// A match on screen, and what its spectator has chosen to see. Live games and replays share it.
class MatchDisplay {
public:
    // The keys of someone without a seat, as hints.
    void show_controls(App& app, Ui& ui, const Frame& frame);

    // The scenery fills the window. The maze and the HUD stay in `room`. `coming` is as in ViewOptions.
    void draw(App& app, Canvas& canvas, const Frame& frame, const Rect& window, const Rect& room,
              std::optional<std::span<const Event>> coming = {});
    std::span<const Rect> own_characters() const { return view_.own_characters(); }
    Rect maze_area() const { return view_.maze_area(); }

    void set_goal(const view::Goal& goal) { for_player_.goal = goal; }  // Until the next call.

    void set_notice(std::string line) { notice_ = std::move(line); }  // Likewise. It goes where lessons do.
    view::ViewOptions& chosen() { return chosen_; }
    view::MatchView& view() { return view_; }

private:
    void show_camera_controls(Ui& ui, const Frame& frame);
    void step_camera(const Frame& frame, int way);
    void follow(Seat seat);
    void rewind(App& app, view::Rewind to);
    bool show_choices(App& app, Ui& ui);

    view::MatchView view_;
    view::Coach coach_;
    view::ViewOptions chosen_;
    view::ViewOptions for_player_;
    std::string notice_;
    std::shared_ptr<const Maze> maze_;
    bool has_limited_sight_ = false;
};

// Saves it among the player's own mazes once the pass is over, and says how that went.
void keep_maze(App& app, const Maze& maze);

}  // namespace gobblenet::screens
