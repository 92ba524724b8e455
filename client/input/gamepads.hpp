// Turns gamepads' raw axes and numbered buttons into presses and releases.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/input/input_event.hpp"
#include "common/net/time.hpp"

namespace gobblenet::input {

inline constexpr int max_pads = 8;

// Down and right are positive, and 100 is all the way.
enum class PadAxis : std::uint8_t { stick_x, stick_y, cross_x, cross_y };

class Gamepads {
public:
    // Each call appends what follows from it to `events`.
    void connect(int pad, unsigned vendor, std::vector<InputEvent>& events);
    void disconnect(int pad, std::vector<InputEvent>& events);
    void move(int pad, PadAxis axis, float position, Time now, std::vector<InputEvent>& events);
    void push(int pad, unsigned number, bool down, std::vector<InputEvent>& events) const;

    // A held direction repeats, as a key does.
    void repeat(Time now, std::vector<InputEvent>& events);

private:
    struct Pad {
        unsigned vendor = 0;
        std::array<float, 4> axes{};
        std::optional<PadButton> direction;
        Time next_repeat;
    };

    std::array<Pad, max_pads> pads_{};
};

}  // namespace gobblenet::input
