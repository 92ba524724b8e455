#include "client/audio/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gobblenet::audio {
namespace {

constexpr float release_seconds = 0.03F;  // Ending a note any faster clicks.
constexpr float vibrato_rate = 5.5F;
constexpr int control_samples = 32;  // Pitch and level are worked out this often.

float seconds_of(int samples) {
    return static_cast<float>(samples) / sample_rate;
}

float wrapped(float phase) {
    return phase - static_cast<float>(static_cast<int>(phase));
}

// A rising ramp whose drop is rounded over two samples, which removes most of its aliasing.
float smooth_saw(float phase, float step) {
    const float after = std::max(0.0F, 1 - phase / step);
    const float before = std::max(0.0F, 1 - (1 - phase) / step);
    return 2 * phase - 1 + after * after - before * before;
}

}  // namespace

float frequency_of(float pitch) {
    return 440 * std::exp2((pitch - 69) / 12);
}

// Two parabolas, within 0.1% of the sine at a fraction of its cost.
float sine_of(float turns) {
    const float x = 1 - 2 * wrapped(turns + 16);
    const float y = 4 * x * (1 - std::abs(x));
    return y * (0.775F + 0.225F * std::abs(y));
}

Voice::Voice(const Note& note, float pan)
    : note_(note),
      sides_{std::sqrt((1 - pan) / 2), std::sqrt((1 + pan) / 2)},
      position_(-static_cast<int>(note.delay * sample_rate)) {}

bool Voice::is_finished() const {
    return seconds_of(position_) >= note_.length + release_seconds;
}

float Voice::level_at(int sample) const {
    const float age = seconds_of(sample);
    const float edges = std::min(age / note_.instrument.attack, 1 + (note_.length - age) / release_seconds);
    return std::clamp(edges, 0.0F, 1.0F) * std::exp(-note_.instrument.decay * age);
}

float Voice::oscillate(float step, float bend) {
    phase_ = wrapped(phase_ + step);
    switch (note_.instrument.wave) {
        case Wave::sine:
            overtone_phase_ = wrapped(overtone_phase_ + step * note_.instrument.overtone);
            return sine_of(phase_ + bend * sine_of(overtone_phase_));
        case Wave::pulse:
            return 0.6F * (smooth_saw(phase_, step) - smooth_saw(wrapped(phase_ + 0.38F), step));
        case Wave::saw:
            return smooth_saw(phase_, step);
        case Wave::noise:
            break;
    }
    // The difference of neighbouring samples has no rumble.
    const auto before = static_cast<float>(noise_ >> 16);
    noise_ = noise_ * 1'664'525 + 1'013'904'223;
    return (static_cast<float>(noise_ >> 16) - before) / (1 << 16);
}

void Voice::add_to(std::span<StereoSample> block) {
    const Instrument& instrument = note_.instrument;
    const int waiting = std::clamp(-position_, 0, static_cast<int>(block.size()));
    position_ += waiting;
    block = block.subspan(waiting);
    const float passed = 1 - std::exp(-2 * std::numbers::pi_v<float> * instrument.cutoff / sample_rate);
    while (!block.empty() && !is_finished()) {
        const int count = std::min(control_samples, static_cast<int>(block.size()));
        const float age = seconds_of(position_);
        const float pitch = note_.pitch + note_.slide * std::min(1.0F, age / note_.length) +
                            instrument.vibrato * sine_of(age * vibrato_rate);
        const float step = frequency_of(pitch) / sample_rate;
        float level = level_at(position_);
        const float rise = (level_at(position_ + count) - level) / static_cast<float>(count);
        for (StereoSample& sample : block.first(count)) {
            filtered_ += passed * (oscillate(step, instrument.brightness * level * level) - filtered_);
            sample.left += filtered_ * level * note_.gain * sides_.left;
            sample.right += filtered_ * level * note_.gain * sides_.right;
            level += rise;
        }
        position_ += count;
        block = block.subspan(count);
    }
}

}  // namespace gobblenet::audio
