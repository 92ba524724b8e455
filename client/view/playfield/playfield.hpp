// The maze and all that is in it, drawn in maze pixels.
#pragma once

#include "client/view/playfield/board.hpp"
#include "client/view/scene.hpp"

namespace gobblenet::view {

void draw_playfield(Canvas& canvas, const Scene& scene, const Board& board);

// Its layers, from the bottom up.
void draw_routes(Canvas& canvas, const Scene& scene);
void draw_storm(Canvas& canvas, const Scene& scene);
void draw_actors(Canvas& canvas, const Scene& scene);
void draw_name_tags(Canvas& canvas, const Scene& scene);
void draw_effects(Canvas& canvas, const Scene& scene);
// Paints the bare walls, dimmed, over everything that the ghosts cannot see.
void draw_darkness(Canvas& canvas, const Scene& scene, const Board& board);
void draw_own_markers(Canvas& canvas, const Scene& scene);

inline constexpr Colour unseen_tint = Colour::rgb(0x4E5266);

// A caught runner spins away and bursts, as `t` goes from 0 to 1.
void draw_demise(Canvas& canvas, const Scene& scene, Vec place, Look look, float t);

}  // namespace gobblenet::view
