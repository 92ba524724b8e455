// Everything that changes in a game, as one copyable value of integers. Only `step` changes it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/game/rules.hpp"
#include "common/maze/random.hpp"
#include "common/maze/tile_set.hpp"

namespace gobblenet::inline game {

// A seat is an actor's index. Computer ghosts fill seats that no player has.
using Seat = int;
inline constexpr int max_seats = 16;
inline constexpr Seat no_seat = -1;
inline constexpr int max_local_players = 4;  // The people at one computer, who have a seat each.

struct SeatSet {
    std::uint16_t bits = 0;

    constexpr bool has(Seat seat) const { return (bits >> seat & 1) != 0; }
    constexpr bool empty() const { return bits == 0; }
    constexpr void insert(Seat seat) { bits |= static_cast<std::uint16_t>(1 << seat); }
    constexpr void erase(Seat seat) { bits &= static_cast<std::uint16_t>(~(1 << seat)); }
    constexpr int count() const { return std::popcount(bits); }
    friend constexpr SeatSet operator&(SeatSet a, SeatSet b) { return {static_cast<std::uint16_t>(a.bits & b.bits)}; }
    friend constexpr SeatSet operator|(SeatSet a, SeatSet b) { return {static_cast<std::uint16_t>(a.bits | b.bits)}; }
    friend constexpr SeatSet operator-(SeatSet a, SeatSet b) { return {static_cast<std::uint16_t>(a.bits & ~b.bits)}; }
    bool operator==(const SeatSet&) const = default;

    // Yields the seats in rising order, as they were when the loop began.
    struct Iterator {
        unsigned rest = 0;
        constexpr Seat operator*() const { return std::countr_zero(rest); }
        constexpr void operator++() { rest &= rest - 1; }
        bool operator==(const Iterator&) const = default;
    };
    constexpr Iterator begin() const { return {bits}; }
    static constexpr Iterator end() { return {}; }
};

enum class Role : std::uint8_t { none, runner, ghost };

enum class Control : std::uint8_t {
    computer,  // No player has the seat.
    joystick,  // A person or a bot.
    stand_in,  // The player is away. `step` steers their ghost; a bot outside it moves their runner's joystick.
};

enum class Status : std::uint8_t {
    roaming,   // In the corridors.
    waiting,   // A ghost in the house.
    leaving,   // A ghost on its way out of the house.
    eaten,     // A ghost during the freeze that follows its being eaten.
    eyes,      // A ghost on its way home.
    entering,  // Eyes inside the door.
    dying,     // A runner, since `status_since`.
    out,       // A runner with no lives left.
};

// The arcade's names for them; other rule sets give the same four slots their own behaviour.
enum class Personality : std::uint8_t { chaser, ambusher, flanker, drifter };

// An actor keeps its place in each speed pattern while another is in use.
enum class Gait : std::uint8_t { normal, fright, slow, frenzy, full_frenzy };
inline constexpr int gait_count = 5;

// What the simulation is told of whoever takes a seat.
struct Entrant {
    bool program = false;       // A bot, or a client that no person steers. People run first.
    std::uint8_t handicap = 0;  // From 0 to handicap::greatest. More is more help.
    bool operator==(const Entrant&) const = default;
};

struct Actor {
    Role role = Role::none;
    Control control = Control::computer;
    Status status = Status::roaming;
    bool unknown = false;  // Hidden from this view: unmoved, untouchable and never targeted.

    Pixel position;
    Direction heading = Direction::none;
    Direction joystick = Direction::none;
    // Steered by `step`: the way it will leave the next tile centre. By joystick: the way it came into this tile.
    Direction planned = Direction::none;
    std::array<std::uint8_t, gait_count> gait_positions{};
    std::uint8_t stall = 0;   // Half-steps still to sit out.
    std::uint8_t spawns = 0;  // Counts the times it was placed rather than moved, so sprites know not to slide.

    std::uint8_t ghost_number = 0;  // Picks its personality and its start.
    bool blue = false;
    bool must_reverse = false;
    bool on_door_step = false;  // Out of the house, but yet to take a step.
    bool paid_out = false;      // Already eaten in this fright.
    std::uint8_t frenzy = 0;    // 0, or the stage reached.
    int house_dots = 0;
    Tile remembered_target;

    Tick status_since = 0;
    Tick role_since = 0;
    Tick safe_until = 0;        // Until then it is safe and harmless.
    Tick reverse_ready = 0;     // When a joystick ghost may next reverse.
    Tick due_out = 0;           // When a joystick ghost must be back in the corridors; 0 if it is.
    Tick wide_sight_until = 0;  // tag
    Tick powered_until = 0;     // Where power is personal: it frightens ghosts, and in royale eats rivals.
    Tick blue_until = 0;        // Where power is personal: the end of this ghost's latest fright.
    Tick bouncing_until = 0;    // royale
    Tick lost_at = 0;           // royale: when the storm takes this runner; 0 while it is clear of it.

    Entrant entrant;
    std::uint8_t shields = 0;  // Each saves a runner from one catch.
    bool owed_run = false;     // tag: a person whose first run has yet to end.

    int score = 0;
    int score_before = 0;    // tag: a runner's score as the ghosts know it. royale: at the start of the round.
    std::uint8_t lives = 0;  // Counts the one in play.
    std::uint8_t rounds_won = 0;
    bool had_extra_life = false;

    bool is_player() const { return control != Control::computer; }
    bool is_eyes() const { return status == Status::eyes || status == Status::entering; }
    Personality personality() const { return static_cast<Personality>(ghost_number % personality_count); }
    bool operator==(const Actor&) const = default;
};

// Eating a dot is too frequent to be an event; it shows in State::dots.
enum class EventKind : std::uint8_t {
    none,
    level_started,  // value: the level, or in royale the round.
    energizer_eaten,
    ghost_eaten,  // seat ate other. value: points.
    fruit_appeared,
    fruit_eaten,    // value: points.
    runner_caught,  // other caught seat. value: the points that other gained, or in tag that seat lost.
    runner_eaten,   // royale: other, a powered runner, ate seat. value: points.
    bounced,        // royale: seat and other.
    became_runner,  // value: 1 for a person's first run in tag.
    became_ghost,
    extra_life,
    portals_opened,
    level_cleared,  // seat ate the last dot or reached a portal.
    maze_refilled,  // value: points. No seat if it is for a first run in tag.
    round_won,      // One for each winner.
    sudden_death,
    match_over,
    alarm,              // tag: seat is close to winning.
    shield_broke,       // It saved seat from other.
    storm_moved,        // royale
    lost_in_storm,      // royale: seat.
    energizer_dropped,  // royale: at the position.
};
inline constexpr EventKind last_event_kind = EventKind::energizer_dropped;

struct Event {
    EventKind kind = EventKind::none;
    Tick tick = 0;
    std::int8_t seat = no_seat;
    std::int8_t other = no_seat;
    Pixel position;
    int value = 0;
    bool operator==(const Event&) const = default;
};

// The newest events. They are numbered from 0, so whoever remembers `count` can handle each of them once.
struct EventRing {
    static constexpr int capacity = 16;

    std::array<Event, capacity> slots{};
    int count = 0;

    void push(const Event& event) { slots[count++ % capacity] = event; }
    int oldest() const { return count > capacity ? count - capacity : 0; }
    const Event& at(int number) const { return slots[number % capacity]; }

    template <typename Visitor>
    void for_each_since(int first, Visitor visit) const {
        for (int number = first > oldest() ? first : oldest(); number < count; ++number) visit(at(number));
    }

    bool operator==(const EventRing&) const = default;
};

enum class Phase : std::uint8_t {
    ready,  // Everyone is in place; play starts at `phase_ends`.
    playing,
    dying,       // A lone runner was caught.
    cleared,     // The level is won.
    round_over,  // royale; `winners` won the round.
    over,        // `winners` won the match. In classic that is the best score, or nobody if the runners lost orchard.
};

// How many columns or rows the storm covers, from each edge of the maze.
struct Storm {
    std::uint8_t left = 0;
    std::uint8_t top = 0;
    std::uint8_t right = 0;
    std::uint8_t bottom = 0;
    bool operator==(const Storm&) const = default;
};

struct State {
    Tick tick = 0;
    Phase phase = Phase::ready;
    Tick phase_since = 0;
    Tick phase_ends = 0;     // While playing: the time limit of the match or round, or 0.
    Tick played_before = 0;  // Ticks of play before this phase.
    int level = 1;
    int round = 1;
    int maze_number = 0;  // 0 for the room's maze; otherwise the level that it was generated for.
    int rotation = 0;     // Which player is the first to run.
    bool sudden_death = false;
    bool showdown = false;  // royale: the end of a round, in which nobody comes back and power is faster.
    SeatSet winners;
    SeatSet alarm;                  // tag: the runners who are close to winning.
    std::uint8_t rejoin_lives = 0;  // The fewest lives that any runner had on leaving.

    std::array<Actor, max_seats> actors{};

    TileSet dots;  // Uneaten dots and energizers.
    int dots_total = 0;
    int dots_eaten = 0;
    bool portals_open = false;
    std::array<TileSet, 2> trails{};  // tag: where runners have just been. The two are wiped in turn.

    // royale
    Tick showdown_at = 0;
    Storm storm;
    Tick storm_moves_at = 0;  // 0: it stays where it is.
    Tile drop;                // Where a timed energizer lands.
    Tick drop_at = 0;         // When it does, or did if it is still there; otherwise 0.

    Tick fruit_until = 0;  // 0: none is showing.
    std::uint8_t fruits_shown = 0;

    std::uint8_t wave = 0;
    Tick wave_clock = 0;    // Ticks of unfrightened play in this life.
    int fright_left = 0;    // In half-steps.
    Tick power_length = 0;  // Of a runner's personal power. 0: an energizer frightens every ghost, as in the arcade.
    std::uint8_t ghosts_eaten = 0;  // On this energizer.
    Tick freeze_ends = 0;           // 0: no freeze is on.

    Tick life_began = 0;  // The last tick before play started, moved later by each tick frozen.
    Tick last_meal = 0;   // Or the last release that hunger caused.
    bool hunger_held = false;
    bool shared_counter_on = false;  // After a death, one dot counter serves the whole house.
    int shared_counter = 0;

    Random random;
    EventRing events;

    bool operator==(const State&) const = default;
};

}  // namespace gobblenet::inline game
