// Estimates of where an actor can go and how long it takes. Times are in ticks from now.
#pragma once

#include <algorithm>

#include "common/bot/situation.hpp"
#include "common/game/movement.hpp"

namespace gobblenet::inline bot {

class Pace {
public:
    Pace(const Situation& situation, const Actor& actor);

    float per_tile() const { return usual_ * tile_size; }

    float per_pixel(Terrain terrain, float time) const {
        if (terrain == Terrain::slows_everyone) return on_slow_ground_;
        if (terrain == Terrain::slows_ghosts && in_tunnel_ > 0) return in_tunnel_;
        return time < fright_left_ ? in_fright_ : usual_;
    }

    // How far it moves inside a tile that it enters by one way and leaves by another.
    float pixels_across(Direction in, Direction out) const {
        if (in == out || !corners_) return tile_size;
        return out == opposite(in) ? 2.0F : 5.0F;
    }

    // How far the actor has yet to move to leave its tile that way.
    float pixels_to_leave(const Actor& actor, Direction way) const;

private:
    float usual_ = 0;
    float in_fright_ = 0;
    float in_tunnel_ = 0;  // 0 for a runner.
    float on_slow_ground_ = 0;
    float fright_left_ = 0;
    bool corners_ = false;
};

float ticks_per_pixel(const Speed& speed);

// How long a ghost stays blue, or a runner powered. 0 or less if it is not.
float fright_ticks_left(const Situation& situation, const Actor& actor);

inline bool has_joystick(const Actor& actor) {
    return actor.role == Role::runner || actor.control == Control::joystick;
}

// The ways by which a joystick can still take the actor out of its tile, turning back included.
Ways ways_in_reach(const Maze& maze, const Rules& rules, const Actor& actor);

// The way that counts as reversing for a ghost with a joystick.
Direction way_back(const Actor& ghost);

inline TileSet without(const TileSet& tiles, const TileSet& others) {
    return tiles ^ (tiles & others);
}

// The index of the tile that an open way leads to.
inline int next_index(const Maze& maze, int index, Direction way) {
    return maze.links_from(index)[static_cast<int>(way) - 1];
}

// The distance in tiles if there were no walls.
int tiles_apart(const Maze& maze, Pixel from, Pixel to);

}  // namespace gobblenet::inline bot
