#include "client/sync/predictor.hpp"

#include <algorithm>
#include <cmath>

#include "client/sync/blend.hpp"
#include "common/wire/advance.hpp"

namespace gobblenet::sync {
namespace {

// When the server falls silent, the picture freezes this much later.
constexpr Tick longest_silence = 45;

// Other people's joysticks stay as the server last knew them.
Inputs inputs_for(const State& state, const Predictor::Sources& sources) {
    const Tick tick = state.tick + 1;
    Inputs inputs = next_inputs(state, sources.scene->snapshot.upcoming);
    for (int player = 0; player < max_local_players; ++player) {
        const Seat seat = sources.seats[player];
        if (seat == no_seat || state.actors[seat].control != Control::joystick) continue;
        inputs.joysticks[seat] = sources.inputs.joystick_on(player, tick).value_or(inputs.joysticks[seat]);
    }
    return inputs;
}

}  // namespace

void Predictor::show(const Sources& sources, double clock, Frame& frame, SyncStats& stats) {
    const Maze& maze = *sources.scene->maze;
    const Tick confirmed = sources.scene->snapshot.state.tick;
    clock = std::clamp<double>(clock, confirmed, confirmed + sources.round_trip + longest_silence);
    const Tick tick = sources.scene->snapshot.paused ? confirmed : static_cast<Tick>(clock) + 1;

    if (scene_ && scene_->maze != sources.scene->maze) shown_.reset();
    const bool has_news = scene_ != sources.scene;
    if (has_news || is_stale_ || tick < state_.tick) restart(sources);
    SeatSet corrected;
    if (has_news && shown_) {
        run_to(sources, std::min(tick, shown_->tick));
        corrected = corrected_seats(maze, stats);
    }
    run_to(sources, tick);

    frame.state = as_shown(state_);
    frame.tick = std::min<double>(clock, state_.tick);
    frame.positions = blend_positions(maze, frame.state, as_shown(before_), state_.tick - frame.tick);
    for (Seat seat = 0; seat < max_seats; ++seat) {
        Point& position = frame.positions[seat];
        position = shown_ && moved_between(shown_->actors[seat], frame.state.actors[seat])
                       ? glides_[seat].follow(maze, position, corrected.has(seat), std::abs(clock - shown_clock_))
                       : glides_[seat].jump_to(position);
    }
    shown_ = frame.state;
    shown_clock_ = clock;
}

void Predictor::restart(const Sources& sources) {
    scene_ = sources.scene;
    before_ = state_ = scene_->snapshot.state;
    held_ = {};
    is_stale_ = is_halted_ = false;
}

void Predictor::run_to(const Sources& sources, Tick tick) {
    while (state_.tick < tick && !is_halted_) run_tick(sources);
}

void Predictor::run_tick(const Sources& sources) {
    if (next_maze_number(state_, sources.rules) != state_.maze_number) {
        is_halted_ = true;
        return;
    }
    before_ = state_;
    step_view(state_, *scene_->maze, sources.rules, inputs_for(state_, sources), scene_->snapshot.team_view);
    if (before_.phase == Phase::playing) hold_unconfirmed_outcomes();
    if (state_.phase == before_.phase || state_.phase == Phase::ready || state_.phase == Phase::playing) return;
    // A death, a win or the end: show the moment, but not the outcome.
    is_halted_ = true;
    state_.phase = before_.phase;
    state_.phase_since = before_.phase_since;
    state_.phase_ends = before_.phase_ends;
    state_.winners = before_.winners;
}

void Predictor::hold_unconfirmed_outcomes() {
    const auto hold = [&](Seat seat) {
        if (held_[seat]) return;
        held_[seat] = before_.actors[seat];
        if (moved_between(before_.actors[seat], state_.actors[seat]))
            held_[seat]->position = state_.actors[seat].position;
    };
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (state_.actors[seat].role != before_.actors[seat].role) hold(seat);
    }
    state_.events.for_each_since(before_.events.count, [&](const Event& event) {
        if (event.kind == EventKind::runner_caught) {
            hold(event.seat);
            hold(event.other);
        }
        // A freeze holds both already.
        if (event.kind == EventKind::ghost_eaten && state_.freeze_ends == 0) hold(event.other);
    });
}

State Predictor::as_shown(const State& state) const {
    State shown = state;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (held_[seat]) shown.actors[seat] = *held_[seat];
    }
    return shown;
}

SeatSet Predictor::corrected_seats(const Maze& maze, SyncStats& stats) const {
    const State now = as_shown(state_);
    SeatSet corrected;
    float largest = 0;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& was = shown_->actors[seat];
        const Actor& is = now.actors[seat];
        if (!moved_between(was, is) || was.position == is.position) continue;
        corrected.insert(seat);
        const Point error = to_point(maze.offset(was.position, is.position));
        largest = std::max(largest, std::hypot(error.x, error.y));
    }
    // If the ticks differ, the picture had halted or frozen: it still glides, but nothing was mispredicted.
    if (!corrected.empty() && now.tick == shown_->tick) {
        ++stats.corrections;
        stats.last_correction = largest;
    }
    return corrected;
}

}  // namespace gobblenet::sync
