#include <vector>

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

int cell_at(float place) {
    return static_cast<int>(place / light_cell);
}

// How brightly the ghosts light each point of a grid over part of the maze, from 0 to 1.
class LightGrid {
public:
    LightGrid(const Maze& maze, const Rect& part)
        : left_(std::clamp(cell_at(part.x), 0, maze.width() * cells_per_tile)),
          top_(std::clamp(cell_at(part.y), 0, maze.height() * cells_per_tile)),
          right_(std::clamp(cell_at(part.right()) + 1, left_, maze.width() * cells_per_tile)),
          bottom_(std::clamp(cell_at(part.bottom()) + 1, top_, maze.height() * cells_per_tile)),
          light_(index_of(right_, bottom_) + 1) {}

    void add(Vec centre, float radius) {
        const float core = std::max(0.0F, radius - soft_edge);
        const int left = std::max(left_, cell_at(centre.x - radius));
        const int right = std::min(right_, cell_at(centre.x + radius));
        const int bottom = std::min(bottom_, cell_at(centre.y + radius));
        for (int y = std::max(top_, cell_at(centre.y - radius)); y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                const Vec way = Vec::of(x, y) * light_cell - centre;
                float& light = light_[index_of(x, y)];
                if (way.dot(way) < core * core) {
                    light = 1;
                } else if (light < 1 && way.dot(way) < radius * radius) {
                    light = std::max(light, progress(radius - way.length(), 0, soft_edge));
                }
            }
        }
    }

    // Each row is drawn as runs of cells that are wholly dark, and of those that are partly lit.
    void draw(Canvas& canvas, const Board& board) const {
        std::vector<Paint> tints;
        for (int y = top_; y < bottom_; ++y) {
            for (int x = left_, end = x; x < right_; x = end) {
                const Lighting lighting = lighting_of(x, y);
                while (end < right_ && lighting_of(end, y) == lighting) ++end;
                if (lighting == Lighting::full) continue;
                tints.clear();
                const int step = lighting == Lighting::none ? end - x : 1;
                for (int column = x; column <= end; column += step)
                    tints.emplace_back(tint(column, y), tint(column, y + 1));
                const Vec corner = Vec::of(x, y) * light_cell;
                board.draw_walls(canvas, {corner.x, corner.y, static_cast<float>(end - x) * light_cell, light_cell},
                                 tints);
            }
        }
    }

    // Beyond the grid it is that of its edge.
    float at(Vec place) const {
        return at(std::clamp(cell_at(place.x), left_, right_), std::clamp(cell_at(place.y), top_, bottom_));
    }

private:
    enum class Lighting : std::uint8_t { none, part, full };

    std::size_t index_of(int x, int y) const {
        return static_cast<std::size_t>(y - top_) * (right_ - left_ + 1) + (x - left_);
    }
    float at(int x, int y) const { return light_[index_of(x, y)]; }
    Colour tint(int x, int y) const { return unseen_tint.faded((1 - at(x, y)) * (1 - at(x, y) / 2)); }

    // Of the cell whose top left corner this is.
    Lighting lighting_of(int x, int y) const {
        const float light = at(x, y) + at(x, y + 1) + at(x + 1, y) + at(x + 1, y + 1);
        if (light == 0) return Lighting::none;
        return light == 4 ? Lighting::full : Lighting::part;
    }

    int left_;
    int top_;
    int right_;
    int bottom_;
    std::vector<float> light_;
};

}  // namespace

void draw_darkness(Canvas& canvas, const Scene& scene, const Board& board) {
    LightGrid grid(scene.maze(), canvas.visible_area().inset(-tile_size));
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
