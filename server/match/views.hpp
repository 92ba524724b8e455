#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "server/match/game.hpp"
#include "server/match/view_log.hpp"
#include "server/match/viewer.hpp"

namespace gobblenet::match {

// A game as each kind of viewer may know it. Nothing that is sent about a match comes from anywhere else.
class Views {
public:
    explicit Views(Game& game);
    ~Views();
    Views(const Views&) = delete;
    Views& operator=(const Views&) = delete;

    // Advances the game by a tick, and each view with it.
    void advance();

    // Gives the game a player's change, and foretells it to the views that may know.
    void add_change(const JoystickChange& change);

    // For news that is not in the state, such as a pause.
    void note_outcome();

    // Where sight is limited, a viewer without seats gets the view `watching`.
    View view_for(std::span<const Seat> seats, View watching) const;
    const State& state(View view) const;

    // Of a view that players have.
    const ViewLog& log(View view) const;

    // Adds the changes that wait for their tick, as far as the view may know them, up to this many for each seat.
    void list_upcoming(View view, std::size_t most_each, std::vector<JoystickChange>& changes) const;

private:
    struct LimitedSight;

    bool may_foretell(View view, const JoystickChange& change) const;
    void advance_team(const Inputs& inputs);

    Game& game_;
    ViewLog full_log_;
    std::unique_ptr<LimitedSight> sight_;
};

}  // namespace gobblenet::match
