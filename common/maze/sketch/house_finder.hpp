// Works out a House, with its door step, hearth and seats, from the tiles that an author drew.
#pragma once

#include "common/maze/corridors.hpp"
#include "common/maze/sketch/sketch.hpp"

namespace gobblenet::inline maze {

// Sets the plan's house if the sketch has one. Closed floor behind a door becomes house, and a closed room that holds
// house tiles or ghost starts is given a door if it has none. `reached` is the floor that the runner can reach.
void find_house(Sketch& sketch, const Corridors& corridors, const TileSet& reached);

// Adds seats in the plan's house to its ghost starts, as many as there is room for.
void add_seats(Sketch& sketch);

}  // namespace gobblenet::inline maze
