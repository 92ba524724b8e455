#pragma once

#include <memory>

#include "client/audio/speaker.hpp"

namespace gobblenet::desktop {

// If there is no device, one line is logged and nothing is heard.
class SfmlSpeaker final : public audio::Speaker {
public:
    SfmlSpeaker();
    ~SfmlSpeaker() override;

    void adjust(const std::function<void(audio::Mixer&)>& change) override;

private:
    class Stream;

    bool device_tried_ = false;
    std::unique_ptr<Stream> stream_;
};

}  // namespace gobblenet::desktop
