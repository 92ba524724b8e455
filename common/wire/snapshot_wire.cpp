#include "common/wire/snapshot_wire.hpp"

#include <algorithm>
#include <type_traits>

#include "common/wire/snapshot_fields.hpp"

// Protobuf has no reflection in its lite form, so the field lists expand into its accessors.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names, not expressions.
#define GOBBLENET_WRITE_FIELD(name, member, lowest, highest) \
    if (now.member != base.member) message.set_##name(static_cast<decltype(message.name())>(now.member));
#define GOBBLENET_READ_FIELD(name, member, lowest, highest) \
    if (message.has_##name())                               \
        now.member = checked<std::remove_reference_t<decltype(now.member)>>(#name, message.name(), lowest, highest);
// NOLINTEND(bugprone-macro-parentheses)

namespace gobblenet::inline wire {
namespace {

using Column = google::protobuf::RepeatedField<std::int32_t>;
using TileList = google::protobuf::RepeatedField<std::uint32_t>;

const Snapshot& base_or_blank(const Snapshot* base) {
    static const Snapshot blank;
    return base != nullptr ? *base : blank;
}

// What changes on nearly every tick goes in one array for all seats.
constexpr auto x_of = [](auto& actor) -> auto& { return actor.position.x; };
constexpr auto y_of = [](auto& actor) -> auto& { return actor.position.y; };
constexpr auto normal_gait_of = [](auto& actor) -> auto& { return actor.gait_positions[0]; };
constexpr auto fright_gait_of = [](auto& actor) -> auto& { return actor.gait_positions[1]; };

template <typename Field>
void write_column(const State& now, const State& base, Field field, Column& column) {
    Seat end = max_seats;
    while (end > 0 && field(now.actors[end - 1]) == field(base.actors[end - 1])) --end;
    for (Seat seat = 0; seat < end; ++seat) column.Add(field(now.actors[seat]) - field(base.actors[seat]));
}

template <typename Field>
void read_column(const Column& column, Field field, int lowest, int highest, State& now) {
    checked<int>("an array's length", column.size(), 0, max_seats);
    for (Seat seat = 0; seat < column.size(); ++seat) {
        auto& value = field(now.actors[seat]);
        value = checked<std::remove_reference_t<decltype(value)>>("an array's entry",
                                                                  std::int64_t{value} + column[seat], lowest, highest);
    }
}

void write_tiles(const TileSet& now, const TileSet& base, TileList& list) {
    if (now == base) return;
    int previous = 0;
    (now ^ base).for_each([&](Tile tile) {
        const int index = tile.y * max_maze_side + tile.x;
        list.Add(index - previous);
        previous = index;
    });
}

void read_tiles(const TileList& list, TileSet& tiles) {
    int index = 0;
    for (const std::uint32_t step : list) {
        index = checked<int>("a tile", std::int64_t{index} + step, 0, tile_limit - 1);
        tiles.rows[index / max_maze_side] ^= std::uint64_t{1} << index % max_maze_side;
    }
}

bool differs_beyond_columns(const Actor& actor, const Actor& base) {
    // An empty seat keeps nothing else.
    if (actor.role == Role::none && base.role == Role::none) return actor.spawns != base.spawns;
    Actor now = actor;
    now.position = base.position;
    normal_gait_of(now) = normal_gait_of(base);
    fright_gait_of(now) = fright_gait_of(base);
    return now != base;
}

void write_actor(const Actor& now, const Actor& base, pb::Actor& message) {
    GOBBLENET_ACTOR_FIELDS(GOBBLENET_WRITE_FIELD)
}

void read_actor(const pb::Actor& message, Actor& now) {
    GOBBLENET_ACTOR_FIELDS(GOBBLENET_READ_FIELD)
}

void write_event(const Event& event, pb::Event& message) {
    message.set_kind(static_cast<pb::Event::Kind>(event.kind));
    message.set_tick(event.tick);
    if (event.seat != no_seat) message.set_seat(event.seat);
    if (event.other != no_seat) message.set_other(event.other);
    if (event.position.x != 0) message.set_x(event.position.x);
    if (event.position.y != 0) message.set_y(event.position.y);
    if (event.value != 0) message.set_value(event.value);
}

Event read_event(const pb::Event& message) {
    return {checked<EventKind>("an event", message.kind(), 0, last_event_kind),
            checked<Tick>("an event's tick", message.tick(), 0, counter_limit),
            checked<std::int8_t>("an event's seat", message.seat(), no_seat, max_seats - 1),
            checked<std::int8_t>("an event's other seat", message.other(), no_seat, max_seats - 1),
            {checked_coordinate(message.x()), checked_coordinate(message.y())},
            checked<int>("an event's value", message.value(), 0, counter_limit)};
}

void read_events(const pb::Snapshot& message, int count_before, EventRing& ring) {
    const int expected = std::min(ring.count - count_before, EventRing::capacity);
    ring.count -= checked<int>("the number of events", message.events_size(), expected, expected);
    for (const pb::Event& event : message.events()) ring.push(read_event(event));
}

void write_upcoming(const Snapshot& now, pb::Snapshot& message) {
    for (const JoystickChange& change : now.upcoming) {
        pb::Snapshot::Upcoming& upcoming = *message.add_upcoming();
        if (change.seat != 0) upcoming.set_seat(change.seat);
        upcoming.set_in_ticks(change.tick - now.state.tick);
        upcoming.set_direction(static_cast<pb::Direction>(change.direction));
    }
}

void read_upcoming(const pb::Snapshot& message, Snapshot& now) {
    checked<int>("the number of upcoming changes", message.upcoming_size(), 0, max_seats);
    now.upcoming.clear();
    for (const pb::Snapshot::Upcoming& upcoming : message.upcoming()) {
        now.upcoming.push_back({checked<Seat>("a seat", upcoming.seat(), 0, max_seats - 1),
                                now.state.tick + checked<Tick>("in_ticks", upcoming.in_ticks(), 1, max_input_lead),
                                checked_direction(upcoming.direction())});
    }
}

}  // namespace

void encode_snapshot(const Snapshot& snapshot, const Snapshot* base_snapshot, pb::Snapshot& message) {
    const Snapshot& now = snapshot;
    const Snapshot& base = base_or_blank(base_snapshot);
    message.Clear();
    message.set_number(now.number);
    if (base_snapshot != nullptr) message.set_base_age(now.number - base.number);
    if (now.state.tick != base.state.tick) message.set_ticks(now.state.tick - base.state.tick);
    if (now.state.random != base.state.random) {
        message.set_random_draws(static_cast<std::int64_t>(now.state.random.state - base.state.random.state));
    }
    write_column(now.state, base.state, x_of, *message.mutable_x());
    write_column(now.state, base.state, y_of, *message.mutable_y());
    write_column(now.state, base.state, normal_gait_of, *message.mutable_normal_gait());
    write_column(now.state, base.state, fright_gait_of, *message.mutable_fright_gait());
    write_tiles(now.state.dots, base.state.dots, *message.mutable_dots());
    write_tiles(now.state.trails[0], base.state.trails[0], *message.mutable_even_trail());
    write_tiles(now.state.trails[1], base.state.trails[1], *message.mutable_odd_trail());
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (!differs_beyond_columns(now.state.actors[seat], base.state.actors[seat])) continue;
        pb::Actor& actor = *message.add_actors();
        if (seat != 0) actor.set_seat(seat);
        write_actor(now.state.actors[seat], base.state.actors[seat], actor);
    }
    GOBBLENET_SNAPSHOT_FIELDS(GOBBLENET_WRITE_FIELD)
    now.state.events.for_each_since(base.state.events.count,
                                    [&](const Event& event) { write_event(event, *message.add_events()); });
    write_upcoming(now, message);
}

Snapshot decode_snapshot(const pb::Snapshot& message, const Snapshot* base) {
    Snapshot now = base_or_blank(base);
    State& state = now.state;
    const int events_before = state.events.count;
    now.number = message.number();
    state.tick = checked<Tick>("the tick", std::int64_t{state.tick} + message.ticks(), 0, counter_limit);
    state.random.state += static_cast<std::uint64_t>(message.random_draws());
    read_column(message.x(), x_of, -coordinate_limit, coordinate_limit, state);
    read_column(message.y(), y_of, -coordinate_limit, coordinate_limit, state);
    read_column(message.normal_gait(), normal_gait_of, 0, gait_limit, state);
    read_column(message.fright_gait(), fright_gait_of, 0, gait_limit, state);
    read_tiles(message.dots(), state.dots);
    read_tiles(message.even_trail(), state.trails[0]);
    read_tiles(message.odd_trail(), state.trails[1]);
    for (const pb::Actor& actor : message.actors()) {
        read_actor(actor, state.actors[checked<Seat>("a seat", actor.seat(), 0, max_seats - 1)]);
    }
    GOBBLENET_SNAPSHOT_FIELDS(GOBBLENET_READ_FIELD)
    read_events(message, events_before, state.events);
    read_upcoming(message, now);
    return now;
}

void check_state_fits(const State& state, const Maze& maze) {
    for (const Actor& actor : state.actors) {
        if (!maze.contains(tile_of(actor.position))) throw WireError("an actor is outside the maze");
        if (actor.role == Role::none && actor.is_player()) throw WireError("a player has no role");
    }
    if ((state.dots | state.trails[0] | state.trails[1] | maze.floor()) != maze.floor()) {
        throw WireError("a dot or a trail is off the floor");
    }
}

}  // namespace gobblenet::inline wire
