// The lands of the adventure rules.
#pragma once

#include <string_view>

#include "client/view/canvas/canvas.hpp"

namespace gobblenet::view {

std::string_view land_name(int level);

// The lands around this level as stops on a road, with the traveller `reached` of the way along: 2.5 is halfway from
// the second to the third. `colour` is a RosterEntry::colour.
void draw_journey(Canvas& canvas, const Rect& area, float reached, int colour);

}  // namespace gobblenet::view
