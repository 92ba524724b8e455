#include "common/bot/tracker.hpp"

#include <algorithm>

#include "common/bot/motion.hpp"
#include "common/game/queries.hpp"

namespace gobblenet {
namespace {

bool is_in_sight(const Situation& situation, Tile tile) {
    return team_sees(situation.state, situation.maze, situation.rules, centre_of(tile));
}

bool is_corridor(const Maze& maze, Tile tile) {
    return maze.contains(tile) && !maze.exits(tile).empty();
}

// One tile on, more likely toward a dot.
void run_on(const Situation& situation, Tracker::Guess& guess, Random& random) {
    if (!is_corridor(situation.maze, guess.tile)) return;
    const Ways ways = onward_ways(situation.maze.exits(guess.tile), guess.heading);
    guess.heading = pick(ways, random);
    if (!situation.state.dots.has(moved(guess.tile, guess.heading))) guess.heading = pick(ways, random);
    guess.tile = situation.maze.neighbour(guess.tile, guess.heading);
}

// With nothing to go on, a runner is probably where the dots are.
Tracker::Guess blind_guess(const Situation& situation, Random& random) {
    const Maze& maze = situation.maze;
    Tile tile;
    for (int attempt = 0; attempt < 8; ++attempt) {
        tile = maze.nearest_floor({random.below(maze.width()), random.below(maze.height())});
        if (situation.state.dots.has(tile) && !is_in_sight(situation, tile)) break;
    }
    return {tile, Direction::none};
}

}  // namespace

void Tracker::update(const Situation& situation, Random& random) {
    const State& state = situation.state;
    run_guesses(situation, random);
    watch_runners(situation, random);
    if (hidden_count_ > 0) {
        // A gap in the dots may be old; a trail is fresh.
        read_marks(situation, dots_ ^ (dots_ & state.dots), 8, random);
        read_marks(situation, state.trails[0] | state.trails[1], 2, random);
        replace_refuted(situation, random);
    }
    dots_ = state.dots;
}

void Tracker::run_guesses(const Situation& situation, Random& random) {
    constexpr int most_steps = 4;
    const Tick now = situation.state.tick;
    const auto tile_time = static_cast<Tick>(ticks_per_pixel(situation.level().runner) * tile_size);
    if (is_due(now, moved_at_, most_steps * tile_time)) moved_at_ = now - tile_time;
    for (; now - moved_at_ >= tile_time; moved_at_ += tile_time) {
        if (hidden_count_ == 0) continue;
        for (Guess& guess : guesses_) run_on(situation, guess, random);
    }
}

void Tracker::watch_runners(const Situation& situation, Random& random) {
    const auto& [state, maze, rules, own_seat] = situation;
    const SeatSet seen_before = seen_;
    const int runner_count = count_role(state, Role::runner);
    seen_ = {};
    hidden_count_ = 0;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& actor = state.actors[seat];
        if (actor.role != Role::runner) continue;
        if (actor.unknown || !team_sees(state, maze, rules, actor.position)) {
            ++hidden_count_;
            if (seen_before.has(seat)) suspect(situation, sightings_[seat], runner_count, random);
        } else if (is_running(actor)) {
            seen_.insert(seat);
            sightings_[seat] = {tile_of(actor.position), actor.heading};
        }
    }
}

// Where a line of marks leads out of sight, a runner may have followed it.
void Tracker::read_marks(const Situation& situation, const TileSet& marks, int share, Random& random) {
    const Maze& maze = situation.maze;
    const auto is_explained = [&](Tile mark) {
        constexpr int trail_tiles = 11;
        for (Seat seat = 0; seat < max_seats; ++seat) {
            if (seen_.has(seat) && squared_distance(mark, sightings_[seat].tile) <= trail_tiles * trail_tiles)
                return true;
        }
        return false;
    };
    int clues_left = 4;
    (marks & maze.floor()).for_each([&](Tile mark) {
        if (clues_left == 0 || is_explained(mark) || !is_in_sight(situation, mark)) return;
        for (const Direction way : all_directions) {
            if (!maze.exits(mark).has(way) || is_in_sight(situation, maze.neighbour(mark, way))) continue;
            suspect(situation, {maze.neighbour(mark, way), way}, share * hidden_count_, random);
            --clues_left;
            return;
        }
    });
}

// Gives one in `share` of the guesses to this clue, each run on until it is out of sight.
void Tracker::suspect(const Situation& situation, Guess clue, int share, Random& random) {
    constexpr int most_steps = 4;
    for (std::size_t count = 0; count < guesses_.size() / share; ++count) {
        Guess& guess = guesses_[oldest_++ % guesses_.size()];
        guess = clue;
        for (int steps = 0; steps < most_steps && is_in_sight(situation, guess.tile); ++steps)
            run_on(situation, guess, random);
    }
}

void Tracker::replace_refuted(const Situation& situation, Random& random) {
    std::size_t standing = 0;
    for (const Guess& guess : guesses_) {
        if (is_corridor(situation.maze, guess.tile) && !is_in_sight(situation, guess.tile))
            guesses_[standing++] = guess;
    }
    // A few survivors may be so by luck, so the fewer there are, the less they are believed.
    const int belief_percent = static_cast<int>(100 * standing / guesses_.size());
    for (std::size_t index = standing; index < guesses_.size(); ++index) {
        guesses_[index] = random.chance(belief_percent) ? guesses_[random.below(static_cast<int>(standing))]
                                                        : blind_guess(situation, random);
    }
}

}  // namespace gobblenet
