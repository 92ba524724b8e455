#include "client/audio/score.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "client/audio/instruments.hpp"

namespace gobblenet::audio {
namespace {

constexpr std::size_t steps_per_bar = 16;

std::vector<std::string_view> words_of(std::string_view text) {
    std::vector<std::string_view> words;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        if (!word.empty() && word != "|") words.push_back(word);
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return words;
}

// Semitones above C, of a note or of a chord's root.
int pitch_class(std::string_view name) {
    const auto natural = static_cast<int>(std::string_view("c d ef g a bC D EF G A B").find(name.front()) % 12);
    const std::string_view rest = name.substr(1);
    return natural + (rest.starts_with('#') ? 1 : 0) - (rest.starts_with('b') ? 1 : 0);
}

// In the octave from `lowest` up, so that a part does not leap about as the chords change.
float chord_pitch(std::string_view chord, char degree, int lowest) {
    const int third = chord.ends_with('m') ? 3 : 4;
    const std::array intervals{0, third, 7, 12};
    const int root = lowest + (pitch_class(chord) + 120 - lowest) % 12;
    return static_cast<float>(root + intervals.at(std::string_view("1358").find(degree)));
}

Note drum_note(char drum) {
    if (drum == 'k') return {instruments::thump, 52, 0.14F, 0, 0.36F, -24};
    return drum == 's' ? Note{instruments::rattle, 0, 0.14F, 0, 0.3F} : Note{instruments::hiss, 0, 0.05F, 0, 0.07F};
}

}  // namespace

Score::Score(const Song& song) : samples_per_step(sample_rate * 15 / song.beats_per_minute) {
    const std::vector chords = words_of(song.chords);
    const std::vector melody = words_of(song.melody);
    if (2 * melody.size() != chords.size() * steps_per_bar || song.drums.size() != steps_per_bar ||
        song.bass.pattern.size() != steps_per_bar || song.arpeggio.pattern.size() != steps_per_bar) {
        throw std::logic_error("a song's parts differ in length");
    }
    const auto seconds = [&](std::size_t count) { return static_cast<float>(count * samples_per_step) / sample_rate; };
    steps.resize(chords.size() * steps_per_bar);
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const std::string_view chord = chords[step / steps_per_bar];
        const std::size_t beat = step % steps_per_bar;
        const auto accompany = [&](const Accompaniment& part, int lowest, float pan) {
            if (part.pattern[beat] == '.' || part.pattern[beat] == '-') return;
            const std::size_t end = std::min(part.pattern.find_first_not_of('-', beat + 1), steps_per_bar);
            steps[step].push_back(
                {{part.instrument, chord_pitch(chord, part.pattern[beat], lowest), seconds(end - beat), 0, part.gain},
                 pan});
        };
        accompany(song.bass, 36, 0);
        accompany(song.arpeggio, 57, beat % 4 < 2 ? -0.5F : 0.5F);
        if (song.drums[beat] != '.') steps[step].push_back({drum_note(song.drums[beat])});
        if (beat == 0) {
            steps[step].push_back(
                {{instruments::pad, chord_pitch(chord, '3', 50), seconds(steps_per_bar), 0, 0.06F}, -0.6F});
            steps[step].push_back(
                {{instruments::pad, chord_pitch(chord, '5', 50), seconds(steps_per_bar), 0, 0.06F}, 0.6F});
        }
    }
    for (std::size_t eighth = 0; eighth < melody.size(); ++eighth) {
        const std::string_view word = melody[eighth];
        if (word == "." || word == "-") continue;
        std::size_t end = eighth + 1;
        while (end < melody.size() && melody[end] == "-") ++end;
        const auto pitch = static_cast<float>(12 * (word.back() - '0' + 1) + pitch_class(word));
        steps[2 * eighth].push_back({{song.lead, pitch, seconds(2 * (end - eighth)) - 0.02F, 0, 0.19F}});
    }
}

}  // namespace gobblenet::audio
