#include "client/audio/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace gobblenet::audio {
namespace {

constexpr std::size_t most_effect_voices = 96;
constexpr float loudest = 0.9F;
constexpr float glide_rate = 40.0F / sample_rate;
constexpr float limiter_recovery = 4.0F / sample_rate;
constexpr int echo_steps = 3;

void glide(float& value, float towards, float rate) {
    // Arriving exactly keeps silence silent, and keeps away from the slow numbers just above zero.
    value = std::abs(towards - value) < 1e-4F ? towards : value + (towards - value) * rate;
}

void render_voices(std::vector<Voice>& voices, std::vector<StereoSample>& block, std::size_t count) {
    block.assign(count, {});
    for (Voice& voice : voices) voice.add_to(block);
    std::erase_if(voices, [](const Voice& voice) { return voice.is_finished(); });
}

// Loudness is heard on a curve, so half way along a slider is about a third of the level.
float gain_of(float volume, bool muted) {
    return muted ? 0 : std::pow(std::clamp(volume, 0.0F, 1.0F), 1.6F) * 1.4F;
}

}  // namespace

void Mixer::play(const Cue& cue) {
    if (effect_voices_.size() >= most_effect_voices) return;
    for (const Note& note : notes_of(cue.sound)) effect_voices_.emplace_back(note, cue.pan);
}

void Mixer::hear(const Soundscape& soundscape) {
    for (const Cue& cue : soundscape.cues) play(cue);
    wanted_siren_ = soundscape.siren;
    song_held_ = soundscape.song == nullptr;
    if (song_held_ || soundscape.song == song_) return;
    song_ = soundscape.song;
    score_.emplace(*song_);
    next_step_ = echo_position_ = 0;
    samples_to_step_ = 0;
    music_voices_.clear();
    echo_.assign(static_cast<std::size_t>(echo_steps) * score_->samples_per_step, {});
}

void Mixer::play_due_notes(int samples) {
    for (; samples_to_step_ < samples; samples_to_step_ += score_->samples_per_step) {
        for (auto [note, pan] : score_->steps[next_step_]) {
            note.delay = static_cast<float>(samples_to_step_) / sample_rate;
            music_voices_.emplace_back(note, pan);
        }
        next_step_ = (next_step_ + 1) % score_->steps.size();
    }
    samples_to_step_ -= samples;
}

// Each repeat crosses to the other side.
void Mixer::add_echo() {
    const auto faded = [&](float level) { return std::abs(level) < 1e-6F ? 0 : level * song_->echo; };
    for (StereoSample& sample : music_) {
        StereoSample& earlier = echo_[echo_position_];
        sample = earlier = {sample.left + faded(earlier.right), sample.right + 0.7F * faded(earlier.left)};
        if (++echo_position_ == echo_.size()) echo_position_ = 0;
    }
}

void Mixer::add_siren() {
    if (siren_.gain == 0 && wanted_siren_.gain == 0) return;
    for (std::span rest(effects_); !rest.empty();) {
        const std::span part = rest.first(std::min<std::size_t>(control_samples, rest.size()));
        rest = rest.subspan(part.size());
        const auto count = static_cast<float>(part.size());
        glide(siren_.pitch, wanted_siren_.pitch, glide_rate * count);
        glide(siren_.swing, wanted_siren_.swing, glide_rate * count);
        swing_phase_ += count * wanted_siren_.swings_per_second / sample_rate;
        swing_phase_ -= std::floor(swing_phase_);
        const float step = frequency_of(siren_.pitch + siren_.swing * sine_of(swing_phase_)) / sample_rate;
        for (StereoSample& sample : part) {
            glide(siren_.gain, wanted_siren_.gain, glide_rate);
            siren_phase_ += step;
            const float level = siren_.gain * sine_of(siren_phase_ + 0.08F * sine_of(2 * siren_phase_));
            sample = {sample.left + level, sample.right + level};
        }
        siren_phase_ -= std::floor(siren_phase_);
    }
}

void Mixer::render(std::span<std::int16_t> samples) {
    const std::size_t count = samples.size() / 2;
    if (!song_held_) play_due_notes(static_cast<int>(count));
    render_voices(music_voices_, music_, count);
    if (song_) add_echo();
    render_voices(effect_voices_, effects_, count);
    add_siren();

    const float music_gain = gain_of(volumes_.music, volumes_.muted || song_held_);
    const float effects_gain = gain_of(volumes_.effects, volumes_.muted);
    for (std::size_t i = 0; i < count; ++i) {
        glide(music_gain_, music_gain, glide_rate);
        glide(effects_gain_, effects_gain, 10 * glide_rate);
        const float left = music_[i].left * music_gain_ + effects_[i].left * effects_gain_;
        const float right = music_[i].right * music_gain_ + effects_[i].right * effects_gain_;
        // Too many sounds at once turn the whole mix down for a moment instead of clipping it.
        const float peak = std::max(std::abs(left), std::abs(right));
        limiter_gain_ = std::min(limiter_gain_ + limiter_recovery, peak > loudest ? loudest / peak : 1);
        samples[2 * i] = static_cast<std::int16_t>(left * limiter_gain_ * INT16_MAX);
        samples[2 * i + 1] = static_cast<std::int16_t>(right * limiter_gain_ * INT16_MAX);
    }
}

}  // namespace gobblenet::audio
