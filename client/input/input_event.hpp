// What the window reports, in our own terms.
#pragma once

#include <cstdint>
#include <string>

#include "client/input/key.hpp"

namespace gobblenet::input {

// Sticks and the cross count as buttons. The first four are in the order of all_directions.
enum class PadButton : std::uint8_t { up, left, down, right, accept, back, west, north, previous, next, select, start };

// Whose symbols are printed on a gamepad.
enum class PadMake : std::uint8_t { xbox, playstation, nintendo };

enum class InputKind : std::uint8_t {
    none,
    close,
    focus_lost,
    key_down,
    key_up,
    text,           // Typed, or with `control` pasted.
    text_replaced,  // By the system's keyboard, which gives the whole text each time.
    keyboard_hidden,
    pointer_down,
    pointer_move,
    pointer_up,
    pointer_cancel,
    wheel,
    pad_down,
    pad_up,
    pad_connected,
    pad_disconnected,
};

struct InputEvent {
    InputKind kind = InputKind::none;
    Key key = Key::unknown;
    bool repeat = false;  // The key or button was already down.
    bool shift = false;
    bool control = false;
    bool touch = false;  // The pointer is a finger.
    std::string text{};
    float x = 0;  // Of the mouse or the newest finger, in the window's pixels.
    float y = 0;
    float wheel = 0;  // Positive is away from the player.
    int pad = 0;
    PadButton button = PadButton::accept;
    PadMake make = PadMake::xbox;

    bool is_key(Key wanted) const { return kind == InputKind::key_down && key == wanted; }
    bool is_button(PadButton wanted) const { return kind == InputKind::pad_down && button == wanted; }
};

}  // namespace gobblenet::input
