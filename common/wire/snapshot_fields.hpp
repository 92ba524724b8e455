// The fields that a snapshot sends as new values, each listed once for both encoding and decoding:
// FIELD(name in the message, member, lowest value, highest value).
#pragma once

#include "common/wire/checked.hpp"
#include "common/wire/snapshot.hpp"

namespace gobblenet::inline wire {

// Low enough that `step` cannot overflow by adding to one.
inline constexpr int counter_limit = 1 << 30;
inline constexpr int tile_limit = max_maze_side * max_maze_side;
inline constexpr int level_limit = 1'000'000;
inline constexpr int gait_limit = Speed::max_length - 1;

// clang-format off
#define GOBBLENET_ACTOR_FIELDS(FIELD)                                             \
    FIELD(heading,          heading,             0, Direction::right)             \
    FIELD(planned,          planned,             0, Direction::right)             \
    FIELD(joystick,         joystick,            0, Direction::right)             \
    FIELD(score,            score,               0, counter_limit)                \
    FIELD(stall,            stall,               0, 7)                            \
    FIELD(slow_gait,        gait_positions[2],   0, gait_limit)                   \
    FIELD(frenzy_gait,      gait_positions[3],   0, gait_limit)                   \
    FIELD(full_frenzy_gait, gait_positions[4],   0, gait_limit)                   \
    FIELD(must_reverse,     must_reverse,        0, 1)                            \
    FIELD(blue,             blue,                0, 1)                            \
    FIELD(status,           status,              0, Status::out)                  \
    FIELD(status_since,     status_since,        0, counter_limit)                \
    FIELD(reverse_ready,    reverse_ready,       0, counter_limit)                \
    FIELD(house_dots,       house_dots,          0, tile_limit)                   \
    FIELD(role,             role,                0, Role::ghost)                  \
    FIELD(control,          control,             0, Control::stand_in)            \
    FIELD(unknown,          unknown,             0, 1)                            \
    FIELD(spawns,           spawns,              0, 255)                          \
    FIELD(ghost_number,     ghost_number,        0, max_seats - 1)                \
    FIELD(on_door_step,     on_door_step,        0, 1)                            \
    FIELD(paid_out,         paid_out,            0, 1)                            \
    FIELD(frenzy,           frenzy,              0, 2)                            \
    FIELD(remembered_x,     remembered_target.x, -coordinate_limit, coordinate_limit) \
    FIELD(remembered_y,     remembered_target.y, -coordinate_limit, coordinate_limit) \
    FIELD(role_since,       role_since,          0, counter_limit)                \
    FIELD(safe_until,       safe_until,          0, counter_limit)                \
    FIELD(due_out,          due_out,             0, counter_limit)                \
    FIELD(wide_sight_until, wide_sight_until,    0, counter_limit)                \
    FIELD(powered_until,    powered_until,       0, counter_limit)                \
    FIELD(bouncing_until,   bouncing_until,      0, counter_limit)                \
    FIELD(blue_until,       blue_until,          0, counter_limit)                \
    FIELD(lost_at,          lost_at,             0, counter_limit)                \
    FIELD(program,          entrant.program,     0, 1)                            \
    FIELD(handicap,         entrant.handicap,    0, handicap::greatest)           \
    FIELD(shields,          shields,             0, max_shields)                  \
    FIELD(owed_run,         owed_run,            0, 1)                            \
    FIELD(score_before,     score_before,        0, counter_limit)                \
    FIELD(lives,            lives,               0, 255)                          \
    FIELD(rounds_won,       rounds_won,          0, royale::max_rounds)           \
    FIELD(had_extra_life,   had_extra_life,      0, 1)

#define GOBBLENET_SNAPSHOT_FIELDS(FIELD)                                          \
    FIELD(paused,            paused,                  0, 1)                       \
    FIELD(team_view,         team_view,               0, 1)                       \
    FIELD(wave_clock,        state.wave_clock,        0, counter_limit)           \
    FIELD(last_meal,         state.last_meal,         0, counter_limit)           \
    FIELD(dots_eaten,        state.dots_eaten,        0, tile_limit)              \
    FIELD(event_count,       state.events.count,      0, counter_limit)           \
    FIELD(phase,             state.phase,             0, Phase::over)             \
    FIELD(phase_since,       state.phase_since,       0, counter_limit)           \
    FIELD(phase_ends,        state.phase_ends,        0, counter_limit)           \
    FIELD(level,             state.level,             1, level_limit)             \
    FIELD(round,             state.round,             1, royale::max_rounds + 1)  \
    FIELD(maze_number,       state.maze_number,       0, level_limit)             \
    FIELD(rotation,          state.rotation,          0, max_seats - 1)           \
    FIELD(sudden_death,      state.sudden_death,      0, 1)                       \
    FIELD(showdown,          state.showdown,          0, 1)                       \
    FIELD(winners,           state.winners.bits,      0, 0xFFFF)                  \
    FIELD(played_before,     state.played_before,     0, counter_limit)           \
    FIELD(alarm,             state.alarm.bits,        0, 0xFFFF)                  \
    FIELD(power_length,      state.power_length,      0, 60 * ticks_per_second)   \
    FIELD(showdown_at,       state.showdown_at,       0, counter_limit)           \
    FIELD(storm_left,        state.storm.left,        0, max_maze_side - 1)       \
    FIELD(storm_top,         state.storm.top,         0, max_maze_side - 1)       \
    FIELD(storm_right,       state.storm.right,       0, max_maze_side - 1)       \
    FIELD(storm_bottom,      state.storm.bottom,      0, max_maze_side - 1)       \
    FIELD(storm_moves_at,    state.storm_moves_at,    0, counter_limit)           \
    FIELD(drop_x,            state.drop.x,            0, max_maze_side - 1)       \
    FIELD(drop_y,            state.drop.y,            0, max_maze_side - 1)       \
    FIELD(drop_at,           state.drop_at,           0, counter_limit)           \
    FIELD(rejoin_lives,      state.rejoin_lives,      0, 255)                     \
    FIELD(dots_total,        state.dots_total,        0, tile_limit)              \
    FIELD(portals_open,      state.portals_open,      0, 1)                       \
    FIELD(fruit_until,       state.fruit_until,       0, counter_limit)           \
    FIELD(fruits_shown,      state.fruits_shown,      0, 2)                       \
    FIELD(wave,              state.wave,              0, max_waves - 1)           \
    FIELD(fright_left,       state.fright_left,       0, 60 * half_steps_per_second) \
    FIELD(ghosts_eaten,      state.ghosts_eaten,      0, 4)                       \
    FIELD(freeze_ends,       state.freeze_ends,       0, counter_limit)           \
    FIELD(life_began,        state.life_began,        0, counter_limit)           \
    FIELD(hunger_held,       state.hunger_held,       0, 1)                       \
    FIELD(shared_counter_on, state.shared_counter_on, 0, 1)                       \
    FIELD(shared_counter,    state.shared_counter,    0, tile_limit)
// clang-format on

}  // namespace gobblenet::inline wire
