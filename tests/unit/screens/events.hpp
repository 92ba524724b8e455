#pragma once

#include <string>
#include <utility>

#include "client/screens/ui/ui.hpp"

namespace gobblenet::screens {

inline InputEvent key_down(Key key) {
    return {.kind = InputKind::key_down, .key = key};
}

inline InputEvent key_up(Key key) {
    return {.kind = InputKind::key_up, .key = key};
}

inline InputEvent typed(std::string text) {
    return {.kind = InputKind::text, .text = std::move(text)};
}

inline InputEvent pointer(InputKind kind, Vec place, bool touch = false) {
    return {.kind = kind, .touch = touch, .x = place.x, .y = place.y};
}

inline InputEvent pad_down(PadButton button, int pad = 0) {
    return {.kind = InputKind::pad_down, .pad = pad, .button = button};
}

}  // namespace gobblenet::screens
