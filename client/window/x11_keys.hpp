// Keys' positions for SFML 2.5, whose events tell only what the layout prints on a key. A second connection to the X
// server gets the same presses and releases, with their key codes.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "client/input/key.hpp"

struct xcb_connection_t;

namespace gobblenet::window {

class X11Keys {
public:
    X11Keys();

    void watch(std::uint32_t window);

    // Call it for each of SFML's key events, in order. Empty for a key that prints nothing, which no layout moves.
    std::optional<input::Key> position_of_next(bool down);

    // The Latin letter or sign that the layout has at this position, if it has one.
    std::optional<std::string> label_of(input::Key key) const;

private:
    struct Stroke {
        bool down = false;
        std::uint8_t code = 0;
        std::uint32_t time = 0;
    };

    void collect();
    void read_layout();

    std::shared_ptr<xcb_connection_t> connection_;
    std::deque<Stroke> strokes_;
    std::array<std::uint32_t, input::key_count> symbols_{};
};

}  // namespace gobblenet::window
