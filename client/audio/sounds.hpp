// The sound effects, each a few notes.
#pragma once

#include <cstdint>
#include <vector>

#include "client/audio/voice.hpp"

namespace gobblenet::audio {

enum class Sound : std::uint8_t {
    // The same as MenuSound, and in its order.
    menu_move,
    menu_confirm,
    menu_back,
    menu_error,
    chat,
    player_joined,
    player_left,

    count,
    go,
    low_bite,
    high_bite,
    level_started,
    energizer,
    ghost_eaten,
    fruit_appeared,
    fruit_eaten,
    caught,
    death,
    rival_eaten,
    bounce,
    became_runner,
    became_ghost,
    extra_life,
    portals_opened,
    level_cleared,
    refill,
    round_won,
    sudden_death,
    victory,
    defeat,
};

inline constexpr int sound_count = static_cast<int>(Sound::defeat) + 1;

std::vector<Note> notes_of(Sound sound);

}  // namespace gobblenet::audio
