#include "client/audio/match_sounds.hpp"

#include <algorithm>
#include <cstdlib>

namespace gobblenet::audio {
namespace {

constexpr Tick shortest_bite_gap = 5;

std::optional<Sound> sound_of(const sync::Frame& frame, const Event& event) {
    // A player hears only their own change of role, so that the sound always means them.
    const bool concerns_listener =
        frame.own_seats.empty() || (event.seat != no_seat && frame.own_seats.has(event.seat));
    switch (event.kind) {
        case EventKind::none:
        case EventKind::storm_moved:
            break;
        case EventKind::level_started:
            return Sound::level_started;
        case EventKind::energizer_eaten:
            return Sound::energizer;
        case EventKind::ghost_eaten:
            return Sound::ghost_eaten;
        case EventKind::fruit_appeared:
        case EventKind::energizer_dropped:
            return Sound::fruit_appeared;
        case EventKind::fruit_eaten:
            return Sound::fruit_eaten;
        case EventKind::runner_caught:
            return frame.state.phase == Phase::dying ? Sound::death : Sound::caught;
        case EventKind::runner_eaten:
        case EventKind::lost_in_storm:
            return Sound::rival_eaten;
        case EventKind::bounced:
        case EventKind::shield_broke:
            return Sound::bounce;
        case EventKind::became_runner:
            return concerns_listener ? std::optional(Sound::became_runner) : std::nullopt;
        case EventKind::became_ghost:
            return concerns_listener ? std::optional(Sound::became_ghost) : std::nullopt;
        case EventKind::extra_life:
            return Sound::extra_life;
        case EventKind::portals_opened:
            return Sound::portals_opened;
        case EventKind::level_cleared:
            return Sound::level_cleared;
        case EventKind::maze_refilled:
            return Sound::refill;
        case EventKind::round_won:
            return Sound::round_won;
        case EventKind::sudden_death:
        case EventKind::alarm:
            return Sound::sudden_death;
        case EventKind::match_over: {
            const SeatSet backed = frame.own_seats.empty() ? frame.state.winners : frame.own_seats;
            const bool can_be_won = frame.rules.roles_swap || frame.rules.single_level;
            return can_be_won && !(backed & frame.state.winners).empty() ? Sound::victory : Sound::defeat;
        }
    }
    return std::nullopt;
}

float pan_of(const sync::Frame& frame, const Event& event) {
    if (event.position == Pixel{}) return 0;
    const float across = static_cast<float>(event.position.x) / static_cast<float>(frame.maze->width() * tile_size);
    return std::clamp(across, 0.0F, 1.0F) - 0.5F;
}

Siren siren_of(const sync::Frame& frame) {
    const State& state = frame.state;
    if (state.fright_left > 0) return {.gain = 0.035F, .pitch = 55, .swing = 5, .swings_per_second = 6};
    // The ghost team's view has no dot counter, only the dots as last seen.
    const int total = state.dots_total > 0 ? state.dots_total : frame.maze->dots().count();
    const float emptiness =
        std::max(0.0F, 1 - static_cast<float>(state.dots.count()) / static_cast<float>(std::max(total, 1)));
    return {.gain = 0.018F + 0.022F * emptiness,
            .pitch = 57 + 15 * emptiness,
            .swing = 1.5F,
            .swings_per_second = 0.8F + 2 * emptiness};
}

}  // namespace

Soundscape MatchSounds::listen(const sync::Frame& frame) {
    const State& state = frame.state;
    Soundscape heard;
    for (const Event& event : frame.events) {
        const std::optional<Sound> sound = sound_of(frame, event);
        if (sound && std::ranges::count(heard.cues, *sound, &Cue::sound) == 0)
            heard.cues.push_back({*sound, pan_of(frame, event)});
    }
    if (frame.dots_eaten > 0 && std::abs(state.tick - last_bite_) >= shortest_bite_gap) {
        heard.cues.push_back({high_bite_ ? Sound::high_bite : Sound::low_bite});
        high_bite_ = !high_bite_;
        last_bite_ = state.tick;
    }

    const bool playing = state.phase == Phase::playing;
    const int count = state.phase == Phase::ready ? (state.phase_ends - state.tick - 1) / ticks_per_second + 1 : 0;
    if (count != count_ && (count > 0 || playing)) heard.cues.push_back({playing ? Sound::go : Sound::count});
    count_ = count;
    if (playing && !frame.paused) {
        heard.song = &song_of(theme_of(frame.rules, state.level));
        heard.siren = siren_of(frame);
    }
    return heard;
}

}  // namespace gobblenet::audio
