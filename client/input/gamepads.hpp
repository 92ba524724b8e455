// Turns gamepads' sticks and buttons into presses and releases.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/input/input_event.hpp"
#include "common/net/time.hpp"

namespace gobblenet::input {

inline constexpr int max_pads = 8;

// Down and right are positive, and 1 is all the way.
enum class PadAxis : std::uint8_t { stick_x, stick_y };

PadMake make_of_vendor(unsigned usb_vendor);
std::string_view label_of(PadButton button, PadMake make);

struct Rumble {
    std::optional<int> pad;  // Without one, the phone itself.
    float strength = 1;
    std::chrono::milliseconds length{};
};

class Gamepads {
public:
    // Each call appends what follows from it to `events`.
    void connect(int pad, PadMake make, std::vector<InputEvent>& events);
    void disconnect(int pad, std::vector<InputEvent>& events);
    void move(int pad, PadAxis axis, float position, Time now, std::vector<InputEvent>& events);
    void push(int pad, PadButton button, bool down, Time now, std::vector<InputEvent>& events);

    // A held direction repeats, as a key does.
    void repeat(Time now, std::vector<InputEvent>& events);

private:
    struct Pad {
        PadMake make = PadMake::xbox;
        std::array<float, 2> axes{};
        std::array<bool, 4> cross{};
        std::optional<PadButton> direction;
        Time next_repeat;
    };

    void point(int pad, Time now, std::vector<InputEvent>& events);
    InputEvent event_of(InputKind kind, int pad, PadButton button = PadButton::accept) const;

    std::array<Pad, max_pads> pads_{};
};

}  // namespace gobblenet::input
