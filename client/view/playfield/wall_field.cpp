#include "client/view/playfield/wall_field.hpp"

#include <optional>

#include "client/view/canvas/motion.hpp"

namespace gobblenet::view {
namespace {

// Actors are wider than a tile, so walls stand back from the corridors; the outer wall makes up for it outwards.
constexpr float corridor_setback = 2.6F;
constexpr float outer_setback = -1.5F;

bool is_in_maze(const Maze& maze, Tile tile) {
    return tile.x >= 0 && tile.x < maze.width() && tile.y >= 0 && tile.y < maze.height();
}

// One side of a solid tile. Outlines run clockwise, with the wall on their right.
struct WallSide {
    Tile tile;
    Direction facing;
    bool operator==(const WallSide&) const = default;
};

WallSide next_side(const Maze& maze, WallSide side) {
    const Direction along = clockwise(side.facing);
    const Tile ahead = moved(side.tile, along);
    if (!is_solid(maze, ahead)) return {side.tile, along};
    const Tile across = moved(ahead, side.facing);
    return is_solid(maze, across) ? WallSide{across, opposite(along)} : WallSide{ahead, side.facing};
}

Vec point_on(const Maze& maze, WallSide side) {
    const float setback = is_in_maze(maze, moved(side.tile, side.facing)) ? corridor_setback : outer_setback;
    return (Vec::of(side.tile.x, side.tile.y) + Vec{0.5F, 0.5F}) * tile_size +
           vector_of(side.facing) * (tile_size / 2.0F - setback);
}

// Follows an outline from one of its upward sides, and notes each of those in `done`.
std::vector<Vec> trace_corners(const Maze& maze, Tile start, TileSet& done) {
    std::vector<Vec> corners;
    const WallSide first{start, Direction::up};
    WallSide side = first;
    do {
        if (side.facing == Direction::up) done.insert(side.tile);
        const WallSide next = next_side(maze, side);
        if (next.facing != side.facing) {
            const Vec before = point_on(maze, side);
            const Vec after = point_on(maze, next);
            corners.push_back(is_horizontal(side.facing) ? Vec{before.x, after.y} : Vec{after.x, before.y});
        }
        side = next;
    } while (side != first);
    return corners;
}

}  // namespace

bool is_solid(const Maze& maze, Tile tile) {
    if (!is_in_maze(maze, tile)) return false;
    const Terrain terrain = maze.cell(tile).terrain;
    return terrain != Terrain::door && terrain != Terrain::house && !maze.floor().has(tile);
}

// Keeps the nearer distance for every sample that the piece between two points answers for.
template <typename Distance>
void WallField::add_piece(Vec from, Vec to, Distance distance) {
    const auto sample = [](float place, int count) {
        return std::clamp(static_cast<int>((place + margin) * samples_per_pixel), 0, count - 1);
    };
    const int left = sample(std::min(from.x, to.x) - reach, columns_);
    const int right = sample(std::max(from.x, to.x) + reach, columns_);
    const int bottom = sample(std::max(from.y, to.y) + reach, rows_);
    for (int y = sample(std::min(from.y, to.y) - reach, rows_); y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            float& nearest = distances_[static_cast<std::size_t>(y) * columns_ + x];
            const std::optional<float> found =
                distance(Vec::of(x, y) * (1.0F / samples_per_pixel) - Vec{margin, margin});
            if (found && std::abs(*found) < std::abs(nearest)) nearest = *found;
        }
    }
}

// A rounded outline has no kinks, so the nearest point to any place is straight across from a side or a bend.
void WallField::add_outline(const std::vector<Vec>& corners, float corner_radius) {
    constexpr float slack = 0.01F;
    const auto corner = [&](std::size_t i) { return corners[i % corners.size()]; };
    const auto length = [&](std::size_t i) { return (corner(i + 1) - corner(i)).length(); };
    const auto heading = [&](std::size_t i) { return (corner(i + 1) - corner(i)) * (1 / length(i)); };
    const auto radius_after = [&](std::size_t i) {
        return std::min({corner_radius, length(i) / 2, length(i + 1) / 2});
    };
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec along = heading(i + 1);
        const Vec onward = heading(i + 2);
        const float radius = radius_after(i + 1);
        const Vec start = corner(i + 1) + along * radius_after(i);
        const Vec end = corner(i + 2) - along * radius;
        add_piece(start, end, [&](Vec place) -> std::optional<float> {
            if ((place - start).dot(along) < -slack || (place - end).dot(along) > slack) return std::nullopt;
            return (place - start).dot(along.turned_left());
        });
        const Vec centre = end + onward * radius;
        const float outward = -onward.dot(along.turned_left());
        add_piece(end, centre + along * radius, [&](Vec place) -> std::optional<float> {
            if ((place - centre).dot(along) < -slack || (place - centre).dot(onward) > slack) return std::nullopt;
            return ((place - centre).length() - radius) * outward;
        });
    }
}

WallField::WallField(const Maze& maze, float corner_radius)
    : columns_((maze.width() * tile_size + 2 * margin) * samples_per_pixel + 1),
      rows_((maze.height() * tile_size + 2 * margin) * samples_per_pixel + 1),
      distances_(static_cast<std::size_t>(columns_) * rows_, reach) {
    constexpr int tile_samples = tile_size * samples_per_pixel;
    constexpr int first = margin * samples_per_pixel;
    std::vector<std::vector<Vec>> outlines;
    TileSet done;
    for (int index = 0; index < maze.tile_count(); ++index) {
        const Tile tile = maze.tile_at(index);
        if (!is_solid(maze, tile)) continue;
        for (int y = 0; y < tile_samples; ++y) {
            const int sample = (first + tile.y * tile_samples + y) * columns_ + first + tile.x * tile_samples;
            std::fill_n(&distances_[sample], tile_samples, -reach);
        }
        if (!done.has(tile) && !is_solid(maze, moved(tile, Direction::up))) {
            outlines.push_back(trace_corners(maze, tile, done));
        }
    }
    for (const std::vector<Vec>& corners : outlines) add_outline(corners, corner_radius);
}

}  // namespace gobblenet::view
