#pragma once

#include <span>
#include <vector>

#include "common/bot/situation.hpp"

namespace gobblenet {

// A ghost's idea of where the runners are that its team cannot see. Each guess runs through the maze as a runner
// might, is dropped when the team sees that nobody is there, and is replaced when a clue turns up.
class Tracker {
public:
    struct Guess {
        Tile tile;
        Direction heading = Direction::none;
    };

    explicit Tracker(int guess_count) : guesses_(guess_count) {}

    // Call it about once a tile.
    void update(const Situation& situation, Random& random);

    // The runners in sight. A network client is told of some just beyond it, which do not count.
    SeatSet seen() const { return seen_; }

    // Empty while every runner is in sight.
    std::span<const Guess> guesses() const {
        return hidden_count_ > 0 ? std::span(guesses_) : std::span<const Guess>{};
    }

private:
    void run_guesses(const Situation& situation, Random& random);
    void watch_runners(const Situation& situation, Random& random);
    void read_marks(const Situation& situation, const TileSet& marks, int share, Random& random);
    void suspect(const Situation& situation, Guess clue, int share, Random& random);
    void replace_refuted(const Situation& situation, Random& random);

    std::vector<Guess> guesses_;
    std::size_t oldest_ = 0;  // The next guess to give way to a clue.
    std::array<Guess, max_seats> sightings_{};
    SeatSet seen_;
    int hidden_count_ = 0;
    TileSet dots_;
    Tick moved_at_ = 0;
};

}  // namespace gobblenet
