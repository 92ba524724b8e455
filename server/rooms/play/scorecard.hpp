// Follows a match to tell which of its points rank, and on which board.
#pragma once

#include <array>
#include <memory>
#include <string>

#include "server/rooms/play/match_planner.hpp"
#include "server/rooms/play/result_sheet.hpp"

namespace gobblenet::rooms {

class Scorecard {
public:
    Scorecard(const PlannedMatch& planned, ScoreKeeper* keeper);

    // Call it whenever the seats may have changed hands. A classic runner who has left has their points saved.
    void set_occupants(const Occupants& occupants, const State& state);

    // Call it after every tick.
    void count(const State& state);

    // Starts saving what ranks.
    std::shared_ptr<ResultSheet> finish(const State& state);

private:
    struct Points {
        int score = 0;
        int own = 0;
    };

    bool ranks(Seat seat) const;
    Score score_of(Seat seat, const State& state) const;
    Standing standing_of(Seat seat, const State& state) const;

    SeatSet people_;
    std::array<Points, max_seats> points_{};
    Occupants occupants_;
    int match_;
    Board board_;
    ScoreKeeper* keeper_;
    std::string unranked_reason_;
};

}  // namespace gobblenet::rooms
