#include "common/wire/advance.hpp"

#include "common/game/team_view.hpp"
#include "common/wire/checked.hpp"
#include "common/wire/snapshot_wire.hpp"

namespace gobblenet::inline wire {
namespace {

constexpr std::uint32_t direction_codes = 8;
constexpr std::uint32_t codes_in_a_tick = direction_codes * max_seats;

Snapshot correction_base(const State& foreseen, const EventRing& events_before) {
    Snapshot base{.state = foreseen, .upcoming = {}};
    base.state.events = events_before;
    return base;
}

}  // namespace

Inputs next_inputs(const State& state, std::span<const JoystickChange> changes) {
    Inputs inputs;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (state.actors[seat].is_player()) inputs.joysticks[seat] = state.actors[seat].joystick;
    }
    for (const JoystickChange& change : changes) {
        if (change.tick == state.tick + 1) inputs.joysticks[change.seat] = change.direction;
    }
    return inputs;
}

void step_view(State& state, const Maze& maze, const Rules& rules, const Inputs& inputs, bool team_view) {
    if (!team_view) {
        step(state, maze, rules, inputs);
        return;
    }
    const bool hides_scores = state.phase != Phase::over;
    const TileSet dots = state.dots;
    step(state, maze, rules, inputs);
    // The ghosts learn of a refill only where they look.
    if ((state.dots | dots) != dots) {
        state.dots = dots ^ ((dots ^ state.dots) & tiles_in_reach(state, maze, rules, view_margin_tiles));
    }
    state.random = {};
    state.dots_total = state.dots_eaten = 0;
    for (Actor& actor : state.actors) {
        if (hides_scores && actor.role == Role::runner) actor.score = actor.score_before;
    }
}

std::uint32_t pack_change(const JoystickChange& change, Tick start) {
    return (change.tick - start) * codes_in_a_tick + change.seat * direction_codes +
           static_cast<std::uint32_t>(change.direction);
}

JoystickChange unpack_change(std::uint32_t packed, Tick start) {
    return {static_cast<Seat>(packed % codes_in_a_tick / direction_codes),
            start + checked<Tick>("a change's tick", packed / codes_in_a_tick, 1, longest_advance + max_input_lead),
            checked_direction(packed % direction_codes)};
}

std::string encode_correction(const State& real, const State& foreseen, const EventRing& events_before) {
    static thread_local pb::Snapshot message;
    const Snapshot base = correction_base(foreseen, events_before);
    encode_snapshot({.state = real, .upcoming = {}}, &base, message);
    message.clear_number();
    message.clear_base_age();
    return message.SerializeAsString();
}

void apply_correction(const std::string& bytes, State& foreseen, const EventRing& events_before) {
    static thread_local pb::Snapshot message;
    if (!message.ParseFromString(bytes) || message.has_ticks()) throw WireError("a correction is not valid");
    const Snapshot base = correction_base(foreseen, events_before);
    foreseen = decode_snapshot(message, &base).state;
}

// FNV-1a, a number at a time.
std::uint32_t checksum_of(const State& state) {
    std::uint32_t sum = 2'166'136'261;
    const auto add = [&](auto value) { sum = (sum ^ static_cast<std::uint32_t>(value)) * 16'777'619U; };
    add(state.random.state);
    add(state.events.count);
    for (const Actor& actor : state.actors) {
        add(actor.position.x);
        add(actor.position.y);
        add(actor.score);
    }
    return sum;
}

}  // namespace gobblenet::inline wire
