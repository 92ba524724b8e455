#pragma once

#include <array>
#include <span>
#include <vector>

#include "common/bot/situation.hpp"

namespace gobblenet::inline bot {

// A ghost's idea of where the runners are that its team cannot see. Each guess runs through the maze as a runner
// might, is dropped when the team sees that nobody is there, and gives way when a clue turns up.
class Tracker {
public:
    struct Guess {
        Tile tile;
        Direction heading = Direction::none;
    };

    Tracker(const Situation& situation, int guess_count);

    // Call it about once a tile.
    void update(const Situation& situation, Random& random);

    // The runners in sight. A network client is also told of some just beyond it, which do not count.
    SeatSet seen() const { return seen_; }

    // Empty while every runner is in sight.
    std::span<const Guess> guesses() const {
        return std::span(guesses_).first(hidden_count_ > 0 ? guesses_.size() : 0);
    }

private:
    void run_guesses(const Situation& situation, Random& random);
    void run_on(const Maze& maze, Guess& guess, Random& random) const;
    void watch_runners(const Situation& situation, Random& random);
    void watch_dots(const Situation& situation, Random& random);
    void feel_fright(const Situation& situation, Random& random);
    void follow_marks(const Maze& maze, const TileSet& marks, int share, Random& random);
    void suspect(const Maze& maze, Guess clue, int share, Random& random);
    void replace_refuted(const Maze& maze, Random& random);
    Guess blind_guess(const Maze& maze, Random& random) const;

    std::vector<Guess> guesses_;
    std::size_t oldest_ = 0;  // The next guess to give way to a clue.
    Tick moved_at_ = 0;

    TileSet sight_;
    TileSet dots_;  // As last seen, or as the maze starts where the team has not looked.
    SeatSet seen_;
    std::array<Guess, max_seats> sightings_{};
    int hidden_count_ = 0;
    int fright_left_ = 0;
};

}  // namespace gobblenet::inline bot
