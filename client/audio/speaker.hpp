#pragma once

#include <functional>

namespace gobblenet::audio {

class Mixer;

// A sound device. It owns a Mixer, and pulls samples from it with Mixer::render.
class Speaker {
public:
    virtual ~Speaker() = default;

    // Runs `change` while no samples are being pulled, or not at all if nothing can be heard. A game that has been
    // muted from its start never calls it, so the first call is the time to open the device.
    virtual void adjust(const std::function<void(Mixer&)>& change) = 0;
};

}  // namespace gobblenet::audio
