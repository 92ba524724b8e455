#include "common/bot/runner/forecast.hpp"

#include <cmath>

#include "common/game/queries.hpp"

namespace gobblenet::inline bot {
namespace {

constexpr float never = 1e6F;
constexpr std::size_t most_fronts = 200;  // The budget of one spread, in tiles.
constexpr float least_threat = 0.08F;     // The chance below which an opponent is followed no further.
constexpr float likely = 0.5F;
constexpr float fright_margin = 8;  // A ghost is left alone for this long before it recovers.

// Risks short of a meeting, as shares of the risk of one.
constexpr float tailing_risk = 0.25F;
constexpr float near_miss_risk = 0.1F;
constexpr float bounce_risk = 0.03F;

// The chance that the actor takes any one way at a junction. These add up to more than one, since it may choose
// with the runner in mind; and the more so the better it can.
float turn_chance_of(const Situation& situation, const Actor& actor) {
    const auto& [state, maze, rules, seat] = situation;
    if (!has_joystick(actor)) return rules.steering == Steering::wander ? 0.5F : 0.65F;
    return team_sees(state, maze, rules, situation.self().position) ? 0.75F : 0.55F;
}

// How long a ghost that is not in the corridors needs at least to get back there.
float time_to_return(const Situation& situation, const Actor& ghost) {
    const Maze& maze = situation.maze;
    constexpr float house_pace = 2;
    const auto pixels_from_home = [&](Pixel pixel) {
        return static_cast<float>(std::abs(pixel.x - maze.home().x) + std::abs(pixel.y - maze.home().y));
    };
    if (ghost.status == Status::waiting || ghost.status == Status::leaving) {
        return pixels_from_home(ghost.position) * house_pace;
    }
    const float way_out = maze.plan().house ? pixels_from_home(maze.plan().house->hearth) * house_pace : 0;
    if (ghost.status == Status::entering) return way_out;
    const auto way_home = static_cast<float>(maze.distance_home(tile_of(ghost.position)) * tile_size);
    return way_home * ticks_per_pixel(situation.rules.eyes) + way_out;
}

// When the actor may next turn back.
float time_to_reverse(const Situation& situation, const Actor& actor) {
    if (actor.role == Role::runner || actor.must_reverse) return 0;
    if (has_joystick(actor)) return actor.blue ? 0 : std::max(situation.ticks_until(actor.reverse_ready), 0.0F);
    const State& state = situation.state;
    if (!situation.rules.waves || state.wave >= max_waves) return never;
    const Tick wave_end = situation.level().wave_ends[state.wave];
    return wave_end == 0 ? never
                         : static_cast<float>(wave_end - state.wave_clock) + static_cast<float>(state.fright_left) / 2;
}

}  // namespace

void Forecast::update(const Situation& situation, SeatSet noticed, int depth) {
    maze_ = &situation.maze;
    depth_ = depth;
    runner_tile_time_ = Pace(situation, situation.self()).per_tile();
    horizon_ = static_cast<float>(depth + 2) * runner_tile_time_;
    from_runner_.reset(*maze_);
    from_runner_.add_source(situation.tile());
    from_runner_.flood_both_ways(2 * depth);  // A ghost may come down a passage that the runner cannot go up.
    visits_.clear();
    first_visits_.resize(maze_->tile_count());
    std::ranges::fill(first_visits_, no_visit);
    entered_by_.resize(maze_->tile_count());
    movers_[known_catch] = {.harmful_until = never};
    for (const Seat seat : noticed) {
        const Actor& actor = situation.state.actors[seat];
        const bool roaming = actor.status == Status::roaming;
        const int steps = from_runner_.at(tile_of(roaming ? actor.position : maze_->home()));
        if (steps >= DistanceMap::unreached || (!roaming && actor.role != Role::ghost)) continue;
        const Pace pace(situation, actor);
        movers_[seat] = describe(situation, actor, pace);
        if (roaming) {
            add_roaming(situation, seat, pace);
        } else {
            add_returning(situation, seat, pace);
        }
    }
}

Forecast::Mover Forecast::describe(const Situation& situation, const Actor& actor, const Pace& pace) {
    const Actor& self = situation.self();
    const float tile_time = pace.per_tile();
    Mover mover;
    mover.runner = actor.role == Role::runner;
    mover.opponent = !mover.runner || situation.rules.rivals;
    mover.turn_chance = turn_chance_of(situation, actor);
    mover.reach = situation.rules.contact == Contact::within_ten_pixels ? tile_time * 0.7F : 0;
    mover.wake = has_joystick(actor) ? tile_time * 5 : 0;
    mover.harmful_from = situation.ticks_until(std::max(actor.safe_until, self.safe_until));
    if (!mover.runner) {
        // Personal power will frighten it before they meet, unless it has done so already.
        const bool will_fear = self.powered_until > actor.blue_until;
        const float fright =
            will_fear ? situation.ticks_until(self.powered_until) : fright_ticks_left(situation, actor);
        mover.edible_until = std::max(fright, 0.0F) - fright_margin;
        mover.harmful_until = never;
    } else if (mover.opponent) {
        const float their_power = fright_ticks_left(situation, actor);
        const float own_power = fright_ticks_left(situation, self);
        mover.edible_until = their_power <= 0 ? own_power : 0;
        mover.harmful_from = std::max(mover.harmful_from, own_power);
        mover.harmful_until = their_power;
    }
    mover.harmful_from = std::max(mover.harmful_from, mover.edible_until);
    return mover;
}

void Forecast::add_roaming(const Situation& situation, Seat seat, const Pace& pace) {
    const Actor& actor = situation.state.actors[seat];
    const int tile = maze_->index_of(tile_of(actor.position));
    const Ways exits = maze_->exits_at(tile);

    Ways onward = onward_ways(exits, has_joystick(actor) ? opposite(way_back(actor)) : actor.heading);
    if (!has_joystick(actor) && past_centre(actor.position, actor.heading) > 0 && exits.has(actor.heading))
        onward = Ways{}.with(actor.heading);
    const float stay = pace.pixels_to_leave(actor, actor.heading) * pace.per_tile() / tile_size;
    record(tile, {.leave = stay, .chance = 1, .mover = static_cast<std::uint8_t>(seat)});
    depart(actor, pace, onward, 0, 1);
    spread(seat, pace);

    // A team-mate is taken to go on. Two runners who each allowed for the other's turning back would both keep turning.
    if (!movers_[seat].opponent) return;
    constexpr float player_turns_back = 0.55F;
    // By the time it may turn back it has gone on, and must come all that way again.
    const float delay = 2 * time_to_reverse(situation, actor);
    if (delay > horizon_ / 2) return;
    Ways back = exits;
    for (const Direction way : onward) back = back.without(way);
    depart(actor, pace, back, delay, has_joystick(actor) ? player_turns_back : 1);
    spread(seat, pace);
}

void Forecast::add_returning(const Situation& situation, Seat seat, const Pace& pace) {
    const Actor& ghost = situation.state.actors[seat];
    const bool may_stay_in = ghost.status == Status::waiting && !has_joystick(ghost);
    fronts_.assign(1, {maze_->index_of(tile_of(maze_->home())), Direction::none, time_to_return(situation, ghost),
                       may_stay_in ? 0.15F : 1});
    // Nobody knows just when it will come out.
    movers_[seat].wake = ticks_per_second;
    spread(seat, pace);
}

void Forecast::depart(const Actor& actor, const Pace& pace, Ways ways, float delay, float chance) {
    const int tile = maze_->index_of(tile_of(actor.position));
    const float per_pixel = pace.per_pixel(maze_->cell_at(tile).terrain, 0);
    fronts_.clear();
    for (const Direction way : ways) {
        const float time = delay + pace.pixels_to_leave(actor, way) * per_pixel;
        fronts_.push_back({next_index(*maze_, tile, way), way, time, chance});
    }
}

void Forecast::spread(Seat seat, const Pace& pace) {
    const Mover& mover = movers_[seat];
    const float tiles_per_tick = 1 / pace.per_tile();
    const float least_chance = mover.opponent ? least_threat : likely;
    for (std::size_t i = 0; i < fronts_.size() && i < most_fronts; ++i) {
        const Front front = fronts_[i];
        const int steps_out_of_range = std::max(from_runner_.at(front.tile) - depth_, 0);
        if (static_cast<float>(steps_out_of_range) > (horizon_ - front.time) * tiles_per_tick) continue;
        const float per_pixel = pace.per_pixel(maze_->cell_at(front.tile).terrain, front.time);
        if (steps_out_of_range == 0 && (mover.runner || !is_long_gone(front))) {
            record(front.tile, {.enter = front.time,
                                .leave = front.time + per_pixel * tile_size,
                                .chance = front.chance,
                                .mover = static_cast<std::uint8_t>(seat)});
        }
        const Ways ways = onward_ways(maze_->exits_at(front.tile), front.heading);
        const float chance = ways.count() > 1 ? front.chance * mover.turn_chance : front.chance;
        if (chance < least_chance) continue;
        for (const Direction way : ways) {
            const int next = next_index(*maze_, front.tile, way);
            if (entered_by_[next].has(way)) continue;
            entered_by_[next] = entered_by_[next].with(way);
            fronts_.push_back({next, way, front.time + per_pixel * pace.pixels_across(front.heading, way), chance});
        }
    }
    for (const Front& front : fronts_) entered_by_[front.tile] = {};
}

// By the soonest that the runner can get there, cutting every corner.
bool Forecast::is_long_gone(const Front& front) const {
    constexpr float shortcut = 0.8F;
    constexpr float longest_wake = 55;
    return front.time + longest_wake < static_cast<float>(from_runner_.at(front.tile)) * runner_tile_time_ * shortcut;
}

void Forecast::record(int tile, Visit visit) {
    std::int16_t& first = first_visits_[tile];
    visit.next = first;
    first = static_cast<std::int16_t>(visits_.size());
    visits_.push_back(visit);
}

void Forecast::add_catch(Tile tile, float time) {
    constexpr float slack = 10;
    constexpr float weight = 5;  // It must outweigh several meetings that are merely possible.
    record(maze_->index_of(tile),
           {.enter = time - slack, .leave = time + slack, .chance = weight, .mover = known_catch});
}

inline float Forecast::risk_of(const Mover& mover, const Visit& visit, const Stay& stay) {
    const float ahead = visit.enter - stay.leave - mover.reach;
    const float behind = stay.enter - visit.leave - mover.reach;
    const float gap = std::max(ahead, behind);
    // A near miss counts for a little, and the further off it is the less exact its timing.
    const float margin = 12 + stay.enter * 0.05F;
    if (std::max(ahead - margin, behind - std::max(margin, mover.wake)) > 0) return 0;
    // Bouncing off a rival does no harm in itself, but it may throw the runner back at a ghost.
    if (stay.leave < mover.harmful_from || stay.enter > mover.harmful_until) {
        return gap <= 0 && mover.runner && mover.opponent ? visit.chance * bounce_risk : 0;
    }
    if (gap <= 0) return visit.chance;
    if (behind > 0 && behind < mover.wake) return visit.chance * tailing_risk * (1 - behind / mover.wake);
    const float nearness = 1 - gap / margin;
    return visit.chance * near_miss_risk * nearness * nearness;
}

Encounter Forecast::meet(const Stay& stay) const {
    Encounter encounter{.eaten = stay.eaten};
    for (int i = first_visits_[stay.tile]; i != no_visit; i = visits_[i].next) {
        const Visit& visit = visits_[i];
        const Mover& mover = movers_[visit.mover];
        if (mover.runner && visit.enter < stay.enter && visit.chance > likely) encounter.forestalled = true;
        if (stay.leave < mover.edible_until) {
            const bool touches = visit.enter <= stay.leave + mover.reach && stay.enter <= visit.leave + mover.reach;
            if (!touches || encounter.eaten.has(visit.mover)) continue;
            (mover.runner ? encounter.rivals : encounter.ghosts) += visit.chance;
            encounter.eaten.insert(visit.mover);
        } else if (stay.leave >= stay.powered_until - fright_margin || visit.mover == known_catch) {
            encounter.risk += risk_of(mover, visit, stay);
        }
    }
    return encounter;
}

int Forecast::crowd(int tile, float time, float window) const {
    SeatSet passing;
    for (int i = first_visits_[tile]; i != no_visit; i = visits_[i].next) {
        const Visit& visit = visits_[i];
        if (movers_[visit.mover].opponent && std::abs(visit.enter - time) < window) passing.insert(visit.mover);
    }
    return passing.count();
}

}  // namespace gobblenet::inline bot
