#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "client/audio/mixer.hpp"
#include "client/audio/speaker.hpp"
#include "common/net/time.hpp"

namespace gobblenet::browser {

// page/sound.mjs pulls its samples between frames, once the browser lets it play.
class PageSpeaker : public audio::Speaker {
public:
    // Sounds must not pile up while nothing pulls, to be heard all at once at the first tap.
    void begin_frame(Time now) {
        if (std::exchange(was_pulled_, false)) silent_from_ = now + std::chrono::milliseconds(500);
        is_heard_ = now < silent_from_;
    }

    void adjust(const std::function<void(audio::Mixer&)>& change) override {
        if (is_heard_) change(mixer_);
    }

    std::span<const std::int16_t> pull(std::size_t frames) {
        was_pulled_ = true;
        samples_.resize(2 * frames);
        mixer_.render(samples_);
        return samples_;
    }

private:
    audio::Mixer mixer_;
    std::vector<std::int16_t> samples_;
    Time silent_from_ = Time::min();
    bool was_pulled_ = false;
    bool is_heard_ = false;
};

}  // namespace gobblenet::browser
