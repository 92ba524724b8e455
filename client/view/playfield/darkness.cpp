#include <array>

#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/playfield/playfield.hpp"
#include "common/game/queries.hpp"

namespace gobblenet::view {
namespace {

constexpr int cells_per_tile = 3;
constexpr float light_cell = static_cast<float>(tile_size) / cells_per_tile;
constexpr float soft_edge = 8;
// Light is blended across a cell, so it has to end a diagonal early to be gone at the limit of sight.
constexpr float blending_allowance = light_cell * std::numbers::sqrt2_v<float>;

// How brightly the ghosts light each point of a grid over the maze, from 0 to 1.
class LightGrid {
public:
    explicit LightGrid(const Maze& maze)
        : columns_(maze.width() * cells_per_tile),
          rows_(maze.height() * cells_per_tile),
          light_(static_cast<std::size_t>(columns_ + 1) * (rows_ + 1)) {}

    void add(Vec centre, float radius) {
        const auto first = [&](float middle) { return std::max(0, static_cast<int>((middle - radius) / light_cell)); };
        const auto last = [&](float middle, int limit) {
            return std::min(limit, static_cast<int>((middle + radius) / light_cell));
        };
        for (int y = first(centre.y); y <= last(centre.y, rows_); ++y) {
            for (int x = first(centre.x); x <= last(centre.x, columns_); ++x) {
                float& light = light_[y * (columns_ + 1) + x];
                if (light == 1) continue;
                light =
                    std::max(light, progress(radius - (Vec::of(x, y) * light_cell - centre).length(), 0, soft_edge));
            }
        }
    }

    // Neighbouring cells that are wholly dark are drawn as one.
    void draw(Canvas& canvas, const Board& board) const {
        for (int y = 0; y < rows_; ++y) {
            for (int x = 0, end = 1; x < columns_; x = end++) {
                const float light = at(x, y) + at(x, y + 1) + at(end, y) + at(end, y + 1);
                if (light == 4) continue;
                while (light == 0 && end < columns_ && at(end + 1, y) + at(end + 1, y + 1) == 0) ++end;
                const Vec corner = Vec::of(x, y) * light_cell;
                const Vec size = Vec::of(end - x, 1) * light_cell;
                board.draw_walls(canvas, {corner.x, corner.y, size.x, size.y},
                                 std::array{tint(x, y), tint(end, y), tint(end, y + 1), tint(x, y + 1)});
            }
        }
    }

    float at(Vec place) const {
        return at(static_cast<int>(place.x / light_cell), static_cast<int>(place.y / light_cell));
    }

private:
    float at(int x, int y) const { return light_[y * (columns_ + 1) + x]; }
    Colour tint(int x, int y) const { return unseen_tint.faded((1 - at(x, y)) * (1 - at(x, y) / 2)); }

    int columns_;
    int rows_;
    std::vector<float> light_;
};

}  // namespace

void draw_darkness(Canvas& canvas, const Scene& scene, const Board& board) {
    LightGrid grid(scene.maze());
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& ghost = scene.actor(seat);
        if (ghost.role != Role::ghost) continue;
        const float radius =
            static_cast<float>(sight_radius(scene.state(), scene.frame.rules, ghost)) - blending_allowance;
        at_each_copy(scene.maze(), place_of(scene.frame, seat), radius, [&](Vec centre) { grid.add(centre, radius); });
    }
    grid.draw(canvas, board);
    // Doors and hazards are part of the maze, which the ghosts know.
    for (const Tile tile : board.marked_tiles()) {
        const Canvas::Scope scope(canvas);
        canvas.fade(0.35F * (1 - grid.at(drawn_at(tile))));
        board.draw_marking(canvas, tile, 0);
    }
}

}  // namespace gobblenet::view
