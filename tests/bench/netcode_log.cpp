#include "tests/bench/netcode_log.hpp"

#include <cmath>
#include <utility>

#include "client/sync/blend.hpp"
#include "common/game/queries.hpp"
#include "common/game/tick_length.hpp"

namespace gobblenet {
namespace {

// A frame is judged once the server has surely passed its tick.
constexpr std::size_t frames_kept = 400;
constexpr std::size_t states_kept = 300;

double distance_in(const Maze& maze, sync::Point a, sync::Point b) {
    const Pixel from = sync::pixel_under(a);
    const Pixel to = sync::pixel_under(b);
    const Pixel offset = maze.offset(from, to);
    return std::hypot(static_cast<float>(offset.x - to.x + from.x) + b.x - a.x,
                      static_cast<float>(offset.y - to.y + from.y) + b.y - a.y);
}

}  // namespace

void ErrorTally::add(double error) {
    ++counts_[std::lround(error * 10)];
    sum_ += error;
    over_a_tile_.add(error > tile_size);
}

double ErrorTally::percentile_99() const {
    std::int64_t seen = 0;
    for (const auto& [tenths, number] : counts_) {
        seen += number;
        if (seen * 100 >= count() * 99) return static_cast<double>(tenths) / 10;
    }
    return 0;
}

// The server's newest state is a tick old on average, and 100 ms is six ticks.
NetcodeLog::NetcodeLog(Duration round_trip)
    : past_ticks_(5 + static_cast<Tick>((round_trip + tick_length) / 2 / tick_length)) {}

void NetcodeLog::add_truth(int match, const State& state) {
    newest_tick_ = state.tick;
    if (state.phase == Phase::playing) truth_[{match, state.tick}] = state;
    if (truth_.size() > states_kept) truth_.erase(truth_.begin());
}

void NetcodeLog::add_frame(const sync::Frame& frame, Seat own) {
    ++frames_;
    shown_.push_back({frame, own, newest_tick_ - past_ticks_, std::nullopt});
    judge_all_but(frames_kept);
}

void NetcodeLog::add_change(const sync::Frame& next_frame, Seat own, Direction direction) {
    figures_.taken_next_frame.add(next_frame.state.actors[own].joystick == direction);
    shown_.push_back({next_frame, own, 0, direction});
}

NetcodeFigures NetcodeLog::figures() {
    judge_all_but(0);
    for (const auto& entry : std::exchange(was_applied_, {})) figures_.applied_on_time.add(entry.second);
    figures_.changes_per_second =
        static_cast<double>(figures_.taken_next_frame.total) * ticks_per_second / static_cast<double>(frames_);
    return figures_;
}

void NetcodeLog::judge_all_but(std::size_t newest) {
    for (; shown_.size() > newest; shown_.pop_front()) {
        const Shown& shown = shown_.front();
        const auto found = truth_.find({shown.frame.match, shown.frame.state.tick});
        const State* truth = found == truth_.end() ? nullptr : &found->second;
        judge_keys(shown, truth);
        const bool counts = shown.frame.limited_sight || shown.frame.rules.sight_tiles == 0;
        if (truth == nullptr || shown.pressed || !counts) continue;
        for (Seat seat = 0; seat < max_seats; ++seat) {
            if (seat != shown.own && truth->actors[seat].role != Role::none) judge_actor(shown, *truth, seat);
        }
    }
}

// The server says on which tick the rules let the sprite turn.
void NetcodeLog::judge_keys(const Shown& shown, const State* truth) {
    std::optional<Direction>& awaited = awaited_turns_[shown.own];
    if (shown.pressed) awaited = shown.pressed;
    if (truth == nullptr) return;
    const Actor& real = truth->actors[shown.own];
    const Actor& sprite = shown.frame.state.actors[shown.own];
    if (shown.pressed) was_applied_[{{shown.frame.match, truth->tick}, shown.own}] = real.joystick == *shown.pressed;
    if (!sync::moved_between(sprite, real) || real.status != Status::roaming) awaited.reset();
    if (awaited != real.heading) return;
    figures_.turned_at_once.add(sprite.heading == real.heading);
    awaited.reset();
}

void NetcodeLog::judge_actor(const Shown& shown, const State& truth, Seat seat) {
    const sync::Frame& frame = shown.frame;
    const Maze& maze = *frame.maze;
    const Actor& real = truth.actors[seat];
    const Actor& predicted = frame.state.actors[seat];
    if (frame.limited_sight && real.role == Role::runner) {
        if (!team_sees(truth, maze, frame.rules, real.position)) return;
        figures_.runners_missing.add(predicted.unknown);
        if (predicted.unknown) return;
    }
    ActorErrors& errors = real.is_player() ? figures_.other_people : figures_.computer_ghosts;
    const auto error_of = [&](const Actor& actor) {
        return distance_in(maze, sync::to_point(actor.position), sync::to_point(real.position));
    };
    const auto past = truth_.lower_bound({frame.match, shown.past});
    if (past != truth_.end() && sync::moved_between(past->second.actors[seat], real)) {
        errors.in_the_past.add(error_of(past->second.actors[seat]));
    }
    figures_.awaiting_respawn.add(!sync::moved_between(predicted, real));
    if (!sync::moved_between(predicted, real)) return;
    errors.predicted.add(error_of(predicted));
    if (const auto position = true_position(frame, seat)) {
        errors.drawn.add(distance_in(maze, frame.positions[seat], *position));
    }
}

// At the instant that the frame shows, which is up to a tick before its state's.
std::optional<sync::Point> NetcodeLog::true_position(const sync::Frame& frame, Seat seat) const {
    const auto after = truth_.find({frame.match, frame.state.tick});
    if (after == truth_.begin() || std::prev(after)->first.first != frame.match) return std::nullopt;
    const State& to = after->second;
    const State& from = std::prev(after)->second;
    return sync::blend_positions(*frame.maze, to, from, (to.tick - frame.tick) / (to.tick - from.tick))[seat];
}

}  // namespace gobblenet
