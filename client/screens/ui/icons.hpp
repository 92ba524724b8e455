// Small symbols that the font does not have.
#pragma once

#include <cstdint>

#include "client/screens/ui/layout.hpp"

namespace gobblenet::screens {

// The first four are in the order of all_directions.
enum class Icon : std::uint8_t {
    up,
    left,
    down,
    right,
    pause,
    stop,
    check,
    crown,
    lock,
    star,
    muted,
    keyboard,
    eye,
    back,
    menu,
    chat,
    invite
};

void draw_icon(Canvas& canvas, Icon icon, Vec centre, float radius, Colour colour);

// Three bars, lit and coloured by how good the round trip is.
void draw_signal(Canvas& canvas, int ping_ms, Vec centre);

}  // namespace gobblenet::screens
