#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "client/audio/mixer.hpp"
#include "client/audio/speaker.hpp"
#include "common/net/time.hpp"

namespace gobblenet::browser {

// page/sound.mjs pulls its samples between frames, once the browser lets it play.
class PageSpeaker : public audio::Speaker {
public:
    // Sounds must not pile up while nothing pulls, to be heard all at once at the first tap.
    void adjust(const std::function<void(audio::Mixer&)>& change) override {
        if (std::chrono::steady_clock::now() < silent_from_) change(mixer_);
    }

    std::span<const std::int16_t> pull(std::size_t frames) {
        silent_from_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
        samples_.resize(2 * frames);
        mixer_.render(samples_);
        return samples_;
    }

private:
    audio::Mixer mixer_;
    std::vector<std::int16_t> samples_;
    Time silent_from_ = Time::min();
};

}  // namespace gobblenet::browser
