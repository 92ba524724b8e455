#pragma once

#include "client/screens/ui/ui.hpp"
#include "client/view/match_view.hpp"

namespace gobblenet::screens {

class App;

// A match on screen, and what its spectator has chosen to see. Live games and replays share it.
class Stage {
public:
    // The keys of someone without a seat, as hints.
    void show_controls(Ui& ui, const sync::Frame& frame);

    void draw(const App& app, view::Canvas& canvas, const sync::Frame& frame, const view::Rect& area);
    view::Rect maze_area() const { return view_.maze_area(); }

private:
    void follow(const sync::Frame& frame);

    view::MatchView view_;
    view::ViewOptions chosen_;
};

}  // namespace gobblenet::screens
