#pragma once

#include <span>

#include "client/screens/ui/widget.hpp"

namespace gobblenet::screens {

// `seconds` blinks the caret and pulses the focus; hold it to keep them still.
void paint_widgets(Canvas& canvas, std::span<const Widget> widgets, float seconds);

}  // namespace gobblenet::screens
