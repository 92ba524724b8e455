// One note of the synthesiser.
#pragma once

#include <cstdint>
#include <span>

namespace gobblenet::audio {

inline constexpr int sample_rate = 44'100;
inline constexpr int control_samples = 32;  // Pitch and level are worked out this often.

enum class Wave : std::uint8_t { sine, pulse, saw, noise };

struct Instrument {
    Wave wave = Wave::sine;
    float attack = 0.004F;  // In seconds.
    float decay = 0;        // How many times a second its level falls to 37%.
    float cutoff = 12'000;  // Of a gentle low-pass filter, in hertz.
    // A second sine at this multiple of the pitch bends the wave, less and less as the note decays.
    float overtone = 0;
    float brightness = 0;
    float vibrato = 0;  // In semitones.
};

// Pitches are MIDI note numbers: 60 is middle C, and 12 make an octave.
struct Note {
    Instrument instrument;
    float pitch = 60;
    float length = 0;  // In seconds, like the delay.
    float delay = 0;
    float gain = 0.3F;
    float slide = 0;  // Semitones over its length.
};

struct StereoSample {
    float left = 0;
    float right = 0;
};

float frequency_of(float pitch);
float sine_of(float turns);

class Voice {
public:
    // `pan` is -1 for left and 1 for right.
    Voice(const Note& note, float pan);

    // Adds its next samples to the block.
    void add_to(std::span<StereoSample> block);
    bool is_finished() const;

private:
    struct Oscillator {
        float phase = 0;
        float overtone_phase = 0;
        std::uint32_t noise = 1;

        // Steps are in turns for each sample.
        template <Wave Shape>
        float next(float step, float overtone_step, float bend);
    };

    float level_at(int sample) const;
    template <Wave Shape>
    void add_wave(std::span<StereoSample> block);

    Note note_;
    StereoSample sides_;
    int position_;  // In samples; negative during the delay.
    Oscillator oscillator_;
    float filtered_ = 0;
};

}  // namespace gobblenet::audio
