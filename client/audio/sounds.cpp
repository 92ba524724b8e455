#include "client/audio/sounds.hpp"

#include <initializer_list>

#include "client/audio/instruments.hpp"

namespace gobblenet::audio {
namespace {

using Phrase = std::vector<Note>;

// One note each `beat` seconds; the last rings on.
Phrase run_of(const Instrument& instrument, std::initializer_list<float> pitches, float beat, float ring,
              float gain = 0.3F) {
    Phrase notes;
    for (const float pitch : pitches)
        notes.push_back({instrument, pitch, beat, beat * static_cast<float>(notes.size()), gain});
    notes.back().length = ring;
    return notes;
}

Phrase chord_of(const Instrument& instrument, std::initializer_list<float> pitches, float length, float delay) {
    Phrase notes;
    for (const float pitch : pitches) notes.push_back({instrument, pitch, length, delay, 0.14F});
    return notes;
}

Phrase glide_of(const Instrument& instrument, float from, float to, float length, float gain = 0.3F, float delay = 0) {
    return {{instrument, from, length, delay, gain, to - from}};
}

Phrase together(std::initializer_list<Phrase> phrases) {
    Phrase notes;
    for (const Phrase& phrase : phrases) notes.insert(notes.end(), phrase.begin(), phrase.end());
    return notes;
}

Phrase impact(float delay = 0) {
    return together({glide_of(instruments::thump, 55, 28, 0.2F, 0.55F, delay),
                     glide_of(instruments::rattle, 0, 0, 0.2F, 0.7F, delay)});
}

}  // namespace

std::vector<Note> notes_of(Sound sound) {
    using namespace instruments;
    switch (sound) {
        case Sound::menu_move:
            return run_of(marimba, {79}, 0, 0.06F, 0.18F);
        case Sound::menu_confirm:
            return run_of(marimba, {76, 83}, 0.06F, 0.25F);
        case Sound::menu_back:
            return run_of(marimba, {76, 69}, 0.06F, 0.2F, 0.25F);
        case Sound::menu_error:
            return run_of(chip, {52, 49}, 0.11F, 0.18F, 0.25F);
        case Sound::chat:
            return glide_of(bubble, 79, 88, 0.09F);
        case Sound::player_joined:
            return run_of(keys, {67, 72, 76}, 0.07F, 0.3F, 0.25F);
        case Sound::player_left:
            return run_of(keys, {72, 67, 64}, 0.07F, 0.3F, 0.2F);
        case Sound::count:
            return run_of(keys, {69}, 0, 0.18F);
        case Sound::go:
            return chord_of(keys, {69, 76, 81}, 0.5F, 0);
        case Sound::low_bite:
            return glide_of(bubble, 60, 69, 0.05F, 0.22F);
        case Sound::high_bite:
            return glide_of(bubble, 64, 74, 0.05F, 0.2F);
        case Sound::level_started:
            return run_of(pluck, {57, 64, 62, 69, 67, 71, 76}, 0.07F, 0.35F, 0.22F);
        case Sound::energizer:
            return together({glide_of(brass, 43, 67, 0.32F), run_of(bell, {67, 74, 79, 86}, 0.07F, 0.5F, 0.2F)});
        case Sound::ghost_eaten:
            return together({glide_of(bubble, 72, 48, 0.1F, 0.5F), glide_of(bubble, 60, 84, 0.14F, 0.45F, 0.1F),
                             chord_of(bell, {84, 91}, 0.45F, 0.2F)});
        case Sound::fruit_appeared:
            return run_of(bell, {88, 93}, 0.09F, 0.45F, 0.14F);
        case Sound::fruit_eaten:
            return together({run_of(marimba, {72, 79, 76, 84}, 0.05F, 0.3F, 0.35F), glide_of(rattle, 0, 0, 0.08F)});
        case Sound::caught:
            return together({impact(), glide_of(brass, 62, 46, 0.3F)});
        case Sound::death:
            return together({impact(), glide_of(brass, 58, 57, 0.26F, 0.3F, 0.8F),
                             glide_of(brass, 55, 54, 0.26F, 0.3F, 1.15F), glide_of(brass, 52, 38, 0.55F, 0.3F, 1.5F),
                             glide_of(bubble, 62, 90, 0.1F, 0.5F, 2.1F), impact(2.1F)});
        case Sound::rival_eaten:
            return together(
                {impact(), glide_of(bubble, 60, 40, 0.16F, 0.5F, 0.08F), glide_of(chip, 43, 55, 0.2F, 0.25F, 0.2F)});
        case Sound::bounce:
            return together({glide_of(pluck, 45, 64, 0.12F, 0.4F), glide_of(pluck, 52, 66, 0.12F, 0.2F, 0.1F)});
        case Sound::became_runner:
            return together(
                {run_of(chip, {60, 67, 72, 76, 79}, 0.06F, 0.3F, 0.2F), chord_of(brass, {60, 67, 76}, 0.4F, 0.24F)});
        case Sound::became_ghost:
            return together({glide_of(flute, 76, 64, 0.6F, 0.2F), glide_of(flute, 70, 58, 0.6F, 0.16F),
                             glide_of(wind, 0, 0, 0.6F, 1)});
        case Sound::extra_life:
            return run_of(bell, {77, 81, 84, 81, 86, 89}, 0.08F, 0.7F, 0.25F);
        case Sound::portals_opened:
            return together(
                {run_of(bell, {62, 66, 70, 74, 78, 82, 86}, 0.07F, 0.8F, 0.22F), glide_of(pad, 38, 62, 1, 0.4F)});
        case Sound::level_cleared:
            return together(
                {run_of(brass, {67, 69, 72, 76, 74, 76, 79}, 0.12F, 0.8F), chord_of(keys, {48, 60, 64}, 1.1F, 0.72F)});
        case Sound::refill:
            return run_of(bubble, {60, 64, 67, 69, 72, 76, 79, 81, 84}, 0.045F, 0.15F);
        case Sound::round_won:
            return together({run_of(brass, {65, 72, 70, 77}, 0.13F, 0.6F), chord_of(keys, {53, 60, 69}, 0.8F, 0.39F)});
        case Sound::sudden_death:
            return together({impact(), run_of(brass, {57, 63, 57, 63, 57, 63}, 0.16F, 0.4F)});
        case Sound::victory:
            return together({run_of(brass, {64, 67, 72, 69, 72, 77, 74, 79, 84}, 0.15F, 1.1F),
                             chord_of(keys, {48, 55}, 0.45F, 0), chord_of(keys, {53, 60}, 0.45F, 0.45F),
                             chord_of(keys, {48, 60, 64, 67}, 1.4F, 1.2F)});
        case Sound::defeat:
            break;
    }
    return together({run_of(keys, {72, 68, 65, 62, 60}, 0.26F, 1.1F), chord_of(pad, {48, 55, 63}, 1.3F, 0.9F)});
}

}  // namespace gobblenet::audio
