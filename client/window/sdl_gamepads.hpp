// Gamepads through SDL, which knows where each model has its buttons. SFML keeps the window.
#pragma once

#include <array>
#include <vector>

#include "client/input/gamepads.hpp"

namespace gobblenet::window {

class SdlGamepads {
public:
    SdlGamepads();
    SdlGamepads(const SdlGamepads&) = delete;
    SdlGamepads& operator=(const SdlGamepads&) = delete;
    ~SdlGamepads();

    // Gamepads report to every window, but only the one with the focus should listen.
    void read(bool focused, Time now, std::vector<input::InputEvent>& events);

    void rumble(const input::Rumble& rumble) const;

private:
    void open(int device, std::vector<input::InputEvent>& events);
    int pad_of(int instance) const;  // max_pads if there is none.

    input::Gamepads gamepads_;
    std::array<int, input::max_pads> instances_{};  // SDL's numbers; -1 where there is no pad.
};

}  // namespace gobblenet::window
