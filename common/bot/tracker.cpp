#include "common/bot/tracker.hpp"

#include <algorithm>

#include "common/bot/motion.hpp"
#include "common/game/ghosts/steering.hpp"
#include "common/game/queries.hpp"
#include "common/game/team_view.hpp"

namespace gobblenet::inline bot {
namespace {

constexpr int most_guess_steps = 4;

// A clue gets one in this many of the guesses. A gap in the dots may be old, so it counts for less than a trail.
constexpr int sighting_share = 1;
constexpr int trail_share = 2;
constexpr int gap_share = 12;

bool is_corridor(const Maze& maze, Tile tile) {
    return maze.contains(tile) && !maze.exits(tile).empty();
}

// Where dots are strewn at random, only the energizers are known beforehand.
TileSet full_maze(const Situation& situation) {
    const Maze& maze = situation.maze;
    return situation.rules.dot_chance > 0 ? maze.energizers() : maze.energizers() | maze.dots();
}

}  // namespace

Tracker::Tracker(const Situation& situation, int guess_count)
    : guesses_(guess_count),
      dots_(situation.state.phase == Phase::ready ? full_maze(situation) : situation.state.dots),
      fright_left_(situation.state.fright_left) {}

void Tracker::update(const Situation& situation, Random& random) {
    const auto& [state, maze, rules, seat] = situation;
    if (rules.sight_tiles > 0) sight_ = tiles_in_reach(state, maze, rules, 0);
    run_guesses(situation, random);
    watch_runners(situation, random);
    if (rules.sight_tiles == 0 && hidden_count_ == 0) return;
    watch_dots(situation, random);
    feel_fright(situation, random);
    follow_marks(maze, (state.trails[0] | state.trails[1]) & sight_, trail_share, random);
    if (hidden_count_ > 0) replace_refuted(maze, random);
}

void Tracker::run_guesses(const Situation& situation, Random& random) {
    const Tick now = situation.state.tick;
    const auto tile_time = static_cast<Tick>(ticks_per_pixel(situation.level().runner) * tile_size);
    if (hidden_count_ == 0 || is_due(now, moved_at_, most_guess_steps * tile_time)) moved_at_ = now;
    for (; now - moved_at_ >= tile_time; moved_at_ += tile_time) {
        for (Guess& guess : guesses_) run_on(situation.maze, guess, random);
    }
}

// One tile on, more likely toward a dot.
void Tracker::run_on(const Maze& maze, Guess& guess, Random& random) const {
    if (!is_corridor(maze, guess.tile)) return;
    const Ways ways = onward_ways(maze.exits(guess.tile), guess.heading);
    guess.heading = any_of(ways, random);
    if (!dots_.has(moved(guess.tile, guess.heading))) guess.heading = any_of(ways, random);
    guess.tile = maze.neighbour(guess.tile, guess.heading);
}

void Tracker::watch_runners(const Situation& situation, Random& random) {
    const auto& [state, maze, rules, own_seat] = situation;
    const SeatSet seen_before = seen_;
    seen_ = {};
    hidden_count_ = 0;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& actor = state.actors[seat];
        if (actor.role != Role::runner) continue;
        if (actor.unknown || !team_sees(state, maze, rules, actor.position)) {
            ++hidden_count_;
            if (seen_before.has(seat)) suspect(maze, sightings_[seat], sighting_share, random);
        } else if (is_running(actor)) {
            seen_.insert(seat);
            sightings_[seat] = {tile_of(actor.position), actor.heading};
        }
    }
}

void Tracker::watch_dots(const Situation& situation, Random& random) {
    const TileSet in_sight = situation.state.dots & sight_;
    follow_marks(situation.maze, without(dots_ & sight_, in_sight), gap_share, random);
    const bool refilled = (without(in_sight, dots_) & full_maze(situation)) != TileSet{};
    dots_ = without(refilled ? full_maze(situation) : dots_, sight_) | in_sight;
}

// A fright that starts with no runner in sight was started at one of the energizers that are left.
void Tracker::feel_fright(const Situation& situation, Random& random) {
    constexpr int correction = half_steps_per_second / 2;
    const bool started = situation.state.fright_left > fright_left_ + correction;
    fright_left_ = situation.state.fright_left;
    if (!started || !seen_.empty()) return;
    const TileSet energizers = without(dots_ & situation.maze.energizers(), sight_);
    const int count = energizers.count();
    energizers.for_each([&](Tile tile) { suspect(situation.maze, {tile, Direction::none}, count, random); });
}

// Where a line of marks leads out of sight, a runner may have followed it.
void Tracker::follow_marks(const Maze& maze, const TileSet& marks, int share, Random& random) {
    const auto is_explained = [&](Tile mark) {
        constexpr int trail_tiles = 11;
        int nearest = trail_tiles * trail_tiles;
        for (const Seat seat : seen_) nearest = std::min(nearest, squared_distance(mark, sightings_[seat].tile));
        return nearest < trail_tiles * trail_tiles;
    };
    int clues_left = 4;
    (marks & maze.floor()).for_each([&](Tile mark) {
        for (const Direction way : maze.exits(mark)) {
            const Tile next = maze.neighbour(mark, way);
            if (clues_left == 0 || sight_.has(next) || is_explained(mark)) continue;
            suspect(maze, {next, way}, share, random);
            --clues_left;
        }
    });
}

// Gives this clue one in `share` of one hidden runner's guesses, each run on until it is out of sight.
void Tracker::suspect(const Maze& maze, Guess clue, int share, Random& random) {
    if (hidden_count_ == 0) return;
    for (auto count = std::ssize(guesses_) / share / hidden_count_; count > 0; --count) {
        Guess& guess = guesses_[oldest_++ % guesses_.size()];
        guess = clue;
        for (int steps = 0; steps < most_guess_steps && sight_.has(guess.tile); ++steps) run_on(maze, guess, random);
    }
}

void Tracker::replace_refuted(const Maze& maze, Random& random) {
    int standing = 0;
    for (const Guess& guess : guesses_) {
        if (is_corridor(maze, guess.tile) && !sight_.has(guess.tile)) guesses_[standing++] = guess;
    }
    // A few may be left standing by luck, so the fewer there are, the less they are copied.
    const int count = static_cast<int>(guesses_.size());
    for (int index = standing; index < count; ++index) {
        const int model = random.below(count);
        guesses_[index] = model < standing ? guesses_[model] : blind_guess(maze, random);
    }
}

// With nothing to go on, a runner is probably where the dots are.
Tracker::Guess Tracker::blind_guess(const Maze& maze, Random& random) const {
    constexpr int most_attempts = 8;
    Tile tile;
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        tile = maze.nearest_floor({random.below(maze.width()), random.below(maze.height())});
        if (dots_.has(tile) && !sight_.has(tile)) break;
    }
    return {tile, Direction::none};
}

}  // namespace gobblenet::inline bot
