// Turns sounds, a song and the siren into samples. It has no device, clock or thread.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "client/audio/audio.hpp"
#include "client/audio/score.hpp"
#include "client/audio/sounds.hpp"

namespace gobblenet::audio {

// A tone that swings about a pitch.
struct Siren {
    float gain = 0;
    float pitch = 57;
    float swing = 0;  // In semitones.
    float swings_per_second = 1;
};

struct Cue {
    Sound sound{};
    float pan = 0;
};

// All that should be heard from now on.
struct Soundscape {
    std::vector<Cue> cues{};     // These start now.
    const Song* song = nullptr;  // Null holds the song where it is; it goes on from there unless another is chosen.
    Siren siren{};
};

class Mixer {
public:
    void set_volumes(const Volumes& volumes) { volumes_ = volumes; }
    void play(const Cue& cue);
    void hear(const Soundscape& soundscape);

    // Left and right in turn.
    void render(std::span<std::int16_t> samples);

private:
    void play_due_notes(int samples);
    void add_echo();
    void add_siren();

    Volumes volumes_;
    float music_gain_ = 0;  // These two glide towards the volumes, since a jump would click.
    float effects_gain_ = 0;
    float limiter_gain_ = 1;

    const Song* song_ = nullptr;
    std::optional<Score> score_;
    bool song_held_ = true;
    std::size_t next_step_ = 0;
    int samples_to_step_ = 0;
    std::vector<Voice> music_voices_;
    std::vector<StereoSample> echo_;
    std::size_t echo_position_ = 0;

    std::vector<Voice> effect_voices_;
    Siren wanted_siren_;
    Siren siren_;
    float siren_phase_ = 0;
    float swing_phase_ = 0;

    std::vector<StereoSample> music_;
    std::vector<StereoSample> effects_;
};

}  // namespace gobblenet::audio
