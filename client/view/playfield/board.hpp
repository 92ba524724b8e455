// The part of a maze that never changes: walls, floor, doors and markings.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "client/view/art/theme_style.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/playfield/wall_field.hpp"

namespace gobblenet::view {

// It draws in maze pixels.
class Board {
public:
    Board(std::shared_ptr<const Maze> maze, Theme theme);

    bool shows(const std::shared_ptr<const Maze>& maze, Theme theme) const { return maze == maze_ && theme == theme_; }
    const ThemeStyle& style() const { return style_of(theme_); }

    // Paints the walls for this many screen pixels to a maze pixel, unless they are already.
    void prepare(float scale);

    void draw_walls(Canvas& canvas, Colour tint) const;
    // Part of the same. Tints are as for Canvas::picture.
    void draw_walls(Canvas& canvas, const Rect& part, std::span<const Paint> tints) const;
    void draw_walls(Canvas& canvas, const Rect& part, Paint left, Paint right) const;

    // Doors, one-way passages and slow ground. Neither call draws what lies beyond the canvas's clip.
    std::span<const Tile> marked_tiles() const { return marked_tiles_; }
    void draw_marking(Canvas& canvas, Tile tile, float seconds) const;
    void draw_ornaments(Canvas& canvas, float seconds) const;

private:
    struct Painting {
        float scale = 0;
        std::shared_ptr<const Picture> picture;
    };

    std::shared_ptr<const Picture> paint(float scale) const;

    std::shared_ptr<const Maze> maze_;
    Theme theme_;
    WallField field_;
    std::vector<float> pattern_;
    std::vector<Tile> marked_tiles_;
    std::vector<Tile> ornaments_;  // Each stands on its tile's bottom right corner.
    Painting painting_;
    Painting earlier_painting_;  // A camera goes back and forth between two scales.
};

// Where things are drawn: the simulation's tile centres are a pixel left of the true ones.
inline Vec drawn_at(Pixel pixel) {
    return Vec::of(pixel.x + 1, pixel.y);
}

inline Vec drawn_at(Tile tile) {
    return drawn_at(centre_of(tile));
}

inline Rect bounds_of(const Maze& maze) {
    const Vec size = Vec::of(maze.width(), maze.height()) * tile_size;
    return {0, 0, size.x, size.y};
}

}  // namespace gobblenet::view
