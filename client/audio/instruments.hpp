#pragma once

#include "client/audio/voice.hpp"

namespace gobblenet::audio::instruments {

inline constexpr Instrument bell{.decay = 3.5F, .overtone = 4, .brightness = 0.16F};
inline constexpr Instrument keys{.decay = 2.5F, .overtone = 1, .brightness = 0.28F};
inline constexpr Instrument marimba{.decay = 8, .overtone = 4, .brightness = 0.12F};
inline constexpr Instrument pluck{.decay = 10, .overtone = 2, .brightness = 0.3F};
inline constexpr Instrument flute{.attack = 0.05F, .decay = 0.6F, .overtone = 1, .brightness = 0.09F, .vibrato = 0.14F};
inline constexpr Instrument chip{.wave = Wave::pulse, .decay = 2.5F, .cutoff = 3500};
inline constexpr Instrument brass{.wave = Wave::saw, .attack = 0.015F, .decay = 1.2F, .cutoff = 1700, .vibrato = 0.1F};
inline constexpr Instrument pad{.wave = Wave::saw, .attack = 0.35F, .decay = 0.4F, .cutoff = 500, .vibrato = 0.06F};
inline constexpr Instrument round_bass{.decay = 3, .overtone = 1, .brightness = 0.22F};
inline constexpr Instrument buzz_bass{.wave = Wave::saw, .decay = 4, .cutoff = 520};
inline constexpr Instrument bubble{.decay = 14, .overtone = 1, .brightness = 0.12F};
inline constexpr Instrument thump{.attack = 0.001F, .decay = 16};
inline constexpr Instrument rattle{.wave = Wave::noise, .attack = 0.001F, .decay = 20, .cutoff = 2500};
inline constexpr Instrument hiss{.wave = Wave::noise, .attack = 0.001F, .decay = 55};
inline constexpr Instrument wind{.wave = Wave::noise, .attack = 0.15F, .decay = 4, .cutoff = 900};

}  // namespace gobblenet::audio::instruments
