// Chooses the places that a sketch leaves open.
#pragma once

#include <optional>

#include "common/maze/corridors.hpp"
#include "common/maze/sketch/sketch.hpp"

namespace gobblenet::inline maze {

// As the crow flies; the first in reading order among equals.
std::optional<Tile> nearest_of(const TileSet& tiles, Tile anchor);

// Fills in the plan's energizers, starts, fruit, portals and scatter targets, once its house is known.
void choose_places(Sketch& sketch, const Corridors& corridors, const TileSet& reached);

}  // namespace gobblenet::inline maze
