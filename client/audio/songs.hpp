// The music, written as text.
#pragma once

#include <string_view>

#include "client/audio/voice.hpp"
#include "common/game/rules.hpp"

namespace gobblenet::audio {

// A part that follows the chords. Its pattern is one bar of sixteenth notes: 1, 3, 5 and 8 play that note of the chord,
// `-` holds it and `.` rests.
struct Accompaniment {
    Instrument instrument;
    std::string_view pattern;
    float gain = 0;
};

struct Song {
    int beats_per_minute = 0;
    std::string_view chords;  // One a bar, such as "F#m".
    Instrument lead;
    std::string_view melody;  // Eighth notes such as "c#5", `-` and `.`, with `|` between bars.
    Accompaniment bass;
    Accompaniment arpeggio;
    std::string_view drums;  // One bar of sixteenths: k for the kick, s for the snare and h for the hi-hat.
    float echo = 0;
};

const Song& menu_song();
const Song& song_of(Theme theme);

}  // namespace gobblenet::audio
