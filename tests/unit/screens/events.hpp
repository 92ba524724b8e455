#pragma once

#include <string>
#include <utility>

#include "client/input/input_event.hpp"
#include "client/view/canvas/plane.hpp"

namespace gobblenet::screens {

inline input::InputEvent key_down(input::Key key) {
    return {.kind = input::InputKind::key_down, .key = key};
}

inline input::InputEvent key_up(input::Key key) {
    return {.kind = input::InputKind::key_up, .key = key};
}

inline input::InputEvent typed(std::string text) {
    return {.kind = input::InputKind::text, .text = std::move(text)};
}

inline input::InputEvent pointer(input::InputKind kind, view::Vec place) {
    return {.kind = kind, .x = place.x, .y = place.y};
}

inline input::InputEvent pad_down(input::PadButton button, int pad = 0) {
    return {.kind = input::InputKind::pad_down, .pad = pad, .button = button};
}

}  // namespace gobblenet::screens
