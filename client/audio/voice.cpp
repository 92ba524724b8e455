#include "client/audio/voice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace gobblenet::audio {
namespace {

constexpr float release_seconds = 0.03F;  // Ending a note any faster clicks.
constexpr float vibrato_rate = 5.5F;

float seconds_of(int samples) {
    return static_cast<float>(samples) / sample_rate;
}

// For a phase below 2.
float wrapped(float phase) {
    return phase < 1 ? phase : phase - 1;
}

// A rising ramp whose drop is rounded over two samples, which removes most of its aliasing.
float smooth_saw(float phase, float step) {
    if (phase > step && phase < 1 - step) return 2 * phase - 1;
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
    const float positive = turns + 16;
    const float x = 1 - 2 * (positive - static_cast<float>(static_cast<int>(positive)));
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

template <Wave Shape>
float Voice::Oscillator::next(float step, float overtone_step, float bend) {
    phase = wrapped(phase + step);
    switch (Shape) {
        case Wave::sine:
            overtone_phase = wrapped(overtone_phase + overtone_step);
            return sine_of(phase + bend * sine_of(overtone_phase));
        case Wave::pulse:
            return 0.6F * (smooth_saw(phase, step) - smooth_saw(wrapped(phase + 0.38F), step));
        case Wave::saw:
            return smooth_saw(phase, step);
        case Wave::noise:
            break;
    }
    // The difference of neighbouring samples has no rumble.
    const auto before = static_cast<float>(noise >> 16);
    noise = noise * 1'664'525 + 1'013'904'223;
    return (static_cast<float>(noise >> 16) - before) / (1 << 16);
}

// It works on copies of the members, which can then stay in registers while the block is written.
template <Wave Shape>
void Voice::add_wave(std::span<StereoSample> block) {
    const Instrument instrument = note_.instrument;
    const StereoSample gains{sides_.left * note_.gain, sides_.right * note_.gain};
    const float passed = 1 - std::exp(-2 * std::numbers::pi_v<float> * instrument.cutoff / sample_rate);
    Oscillator oscillator = oscillator_;
    float filtered = filtered_;
    float level = level_at(position_);
    while (!block.empty() && !is_finished()) {
        const int count = std::min(control_samples, static_cast<int>(block.size()));
        const float age = seconds_of(position_);
        const float pitch = note_.pitch + note_.slide * std::min(1.0F, age / note_.length) +
                            instrument.vibrato * sine_of(age * vibrato_rate);
        const float step = frequency_of(pitch) / sample_rate;
        const float rise = (level_at(position_ + count) - level) / static_cast<float>(count);
        for (StereoSample& sample : block.first(count)) {
            const float wave =
                oscillator.next<Shape>(step, step * instrument.overtone, instrument.brightness * level * level);
            filtered = filtered * (1 - passed) + wave * passed;
            sample.left += filtered * level * gains.left;
            sample.right += filtered * level * gains.right;
            level += rise;
        }
        position_ += count;
        block = block.subspan(count);
    }
    oscillator_ = oscillator;
    filtered_ = filtered;
}

void Voice::add_to(std::span<StereoSample> block) {
    // In the order of Wave.
    constexpr std::array adders{&Voice::add_wave<Wave::sine>, &Voice::add_wave<Wave::pulse>,
                                &Voice::add_wave<Wave::saw>, &Voice::add_wave<Wave::noise>};
    const int waiting = std::clamp(-position_, 0, static_cast<int>(block.size()));
    position_ += waiting;
    (this->*adders[static_cast<std::size_t>(note_.instrument.wave)])(block.subspan(waiting));
}

}  // namespace gobblenet::audio
