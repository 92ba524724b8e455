#pragma once

#include "client/screens/ui/ui.hpp"
#include "client/view/match_view.hpp"

namespace gobblenet {

class App;

// A match on screen, and what its spectator has chosen to see. Live games and replays share it.
class Stage {
public:
    // The keys of someone without a seat, as hints.
    void show_controls(Ui& ui, const Frame& frame);

    void draw(const App& app, Canvas& canvas, const Frame& frame, const Rect& area);
    Rect maze_area() const { return view_.maze_area(); }

private:
    void follow(const Frame& frame);

    MatchView view_;
    ViewOptions chosen_;
};

}  // namespace gobblenet
