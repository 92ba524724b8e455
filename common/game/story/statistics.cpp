#include "common/game/story/statistics.hpp"

#include <algorithm>
#include <utility>

namespace gobblenet::inline game {

void Statistics::count(const State& state) {
    const Tick elapsed = state.tick - std::exchange(tick_, state.tick);
    const bool is_playing = state.phase == Phase::playing;
    const bool was_playing = std::exchange(was_playing_, is_playing);
    if (was_playing || is_playing) last_play_ = state.tick;
    // The ticks since the last state belong to those who were running then.
    for (Seat seat = 0; seat < max_seats && was_playing; ++seat) {
        if (!state.actors[seat].is_player()) continue;
        count_time(tracks_[seat], elapsed);
        count_movement(tracks_[seat], state.actors[seat], state.tick);
    }
    state.events.for_each_since(std::exchange(events_read_, state.events.count),
                                [this](const Event& event) { count_event(event); });

    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& actor = state.actors[seat];
        Track& track = tracks_[seat];
        if (!actor.is_player()) {
            forget(seat);
            continue;
        }
        track.hunting = actor.role == Role::ghost;
        const bool can_run = actor.role == Role::runner && actor.status == Status::roaming;
        if (!can_run || state.phase == Phase::round_over) {
            track.running = false;
        } else if (is_playing && !std::exchange(track.running, true)) {
            ++track.totals.runs;
            track.run = track.feast = 0;
            track.path.clear();
        }
    }
    if (state.phase == Phase::over && !state.winners.empty() && !winning_moment_) {
        const Seat winner = *state.winners.begin();
        winning_moment_ = {winner, last_play_ - last_play_ % WinningMoment::ticks_between_points, {}};
        if (tracks_[winner].running) winning_moment_->path = tracks_[winner].path;
    }
}

void Statistics::count_time(Track& track, Tick elapsed) {
    PlayerStatistics& totals = track.totals;
    if (track.running) {
        track.run += elapsed;
        totals.time_running += elapsed;
        totals.longest_run = std::max(totals.longest_run, track.run);
    } else if (track.hunting) {
        totals.time_hunting += elapsed;
    }
}

void Statistics::count_movement(Track& track, const Actor& actor, Tick tick) {
    const Tile tile = tile_of(actor.position);
    const Tile tile_before = std::exchange(track.tile, tile);
    const Direction heading_before = std::exchange(track.heading, actor.heading);
    // Being put somewhere, and bobbing in the house, are nobody's doing.
    if (actor.status == Status::roaming && squared_distance(tile, tile_before) <= 2) {
        track.totals.tiles_travelled += tile == tile_before ? 0 : 1;
        track.totals.turns += actor.heading == heading_before ? 0 : 1;
    }
    if (!track.running || tick % WinningMoment::ticks_between_points != 0) return;
    if (track.path.size() == WinningMoment::most_points) track.path.erase(track.path.begin());
    track.path.push_back(actor.position);
}

void Statistics::count_event(const Event& event) {
    if (event.seat == no_seat) return;
    Track& track = tracks_[event.seat];
    PlayerStatistics& totals = track.totals;
    PlayerStatistics nobody;
    PlayerStatistics& other = event.other == no_seat ? nobody : tracks_[event.other].totals;
    switch (event.kind) {
        case EventKind::runner_caught:
            ++totals.times_caught;
            ++other.catches;
            break;
        case EventKind::runner_eaten:
            ++totals.times_caught;
            ++other.rivals_eaten;
            break;
        case EventKind::lost_in_storm:
            ++totals.times_caught;
            break;
        case EventKind::became_ghost:  // It may be a runner again by the end of the tick.
            track.running = false;
            break;
        case EventKind::shield_broke:
            ++other.shields_broken;
            break;
        case EventKind::ghost_eaten:
            ++totals.ghosts_eaten;
            ++other.times_eaten;
            totals.biggest_feast = std::max(totals.biggest_feast, ++track.feast);
            break;
        case EventKind::energizer_eaten:
            ++totals.energizers;
            track.feast = 0;
            break;
        case EventKind::fruit_eaten:
            ++totals.fruit;
            break;
        case EventKind::maze_refilled:  // A fruit's refill pays nothing.
            totals.mazes_cleared += event.value > 0 ? 1 : 0;
            break;
        case EventKind::level_cleared:
            ++totals.mazes_cleared;
            break;
        default:
            break;
    }
}

}  // namespace gobblenet::inline game
