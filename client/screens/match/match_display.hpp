#pragma once

#include "client/screens/screen.hpp"
#include "client/view/hud/lessons.hpp"
#include "client/view/match_view.hpp"

namespace gobblenet::screens {

// A match on screen, and what its spectator has chosen to see. Live games and replays share it.
class MatchDisplay {
public:
    // The keys of someone without a seat, as hints.
    void show_controls(Ui& ui, const Frame& frame);

    // The scenery fills the window. The maze and the HUD stay in `room`.
    void draw(App& app, Canvas& canvas, const Frame& frame, const Rect& window, const Rect& room);
    std::span<const Rect> own_characters() const { return view_.own_characters(); }
    Rect maze_area() const { return view_.maze_area(); }

private:
    void follow(const Frame& frame);

    view::MatchView view_;
    view::Coach coach_;
    view::ViewOptions chosen_;
};

}  // namespace gobblenet::screens
