// Ways to divide a rectangle. The drawing types that every screen uses go without their prefix from here on.
#pragma once

#include <algorithm>

#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"

namespace gobblenet::screens {

using view::Align, view::Canvas, view::Colour, view::Rect, view::TextStyle, view::Vec;
namespace palette = view::palette;

// The least width and height of anything that a finger must hit.
inline constexpr float touch_target = 44;

// One of `count` equal parts of an area, side by side.
inline Rect part_of(const Rect& area, int index, int count, float gap = 8) {
    const float pitch = (area.width + gap) / static_cast<float>(count);
    return {area.x + pitch * static_cast<float>(index), area.y, pitch - gap, area.height};
}

// The stretch of an area that starts `from` its left edge; a negative `from` counts from its right edge.
inline Rect slice_of(const Rect& area, float from, float width) {
    return {(from < 0 ? area.right() : area.x) + from, area.y, width, area.height};
}

// The middle of an area that is wider than `width`.
inline Rect at_most(const Rect& area, float width) {
    return Rect::around(area.centre(), {std::min(area.width, width), area.height});
}

// Each takes a strip, and a gap, off one side of the area, and returns the strip.
inline Rect cut_top(Rect& area, float height, float gap = 8) {
    const Rect strip{area.x, area.y, area.width, height};
    area = {area.x, area.y + height + gap, area.width, area.height - height - gap};
    return strip;
}

inline Rect cut_bottom(Rect& area, float height, float gap = 8) {
    const Rect strip{area.x, area.bottom() - height, area.width, height};
    area.height -= height + gap;
    return strip;
}

inline Rect cut_left(Rect& area, float width, float gap = 8) {
    const Rect strip = slice_of(area, 0, width);
    area = slice_of(area, width + gap, area.width - width - gap);
    return strip;
}

inline Rect cut_right(Rect& area, float width, float gap = 8) {
    area.width -= width + gap;
    return slice_of(area, area.width + gap, width);
}

// Hands out the rows of an area from the top down, whole or as cells side by side.
class Column {
public:
    Column(const Rect& area, float row_height, float gap = 6) : rest_(area), row_height_(row_height), gap_(gap) {}

    // From now on `next()` gives this many cells from each row, starting with a new row.
    void split(int cells) {
        cells_ = cells;
        cell_ = 0;
    }

    Rect next() {
        if (cell_ == 0) row_ = cut_top(rest_, row_height_, gap_);
        const Rect cell = part_of(row_, cell_, cells_, std::max(gap_, 6.F));
        cell_ = (cell_ + 1) % cells_;
        return cell;
    }

    // A whole row.
    Rect next(float height) {
        cell_ = 0;
        return cut_top(rest_, height, gap_);
    }

    void skip(float height) { cut_top(rest_, height, 0); }
    const Rect& rest() const { return rest_; }

private:
    Rect rest_;
    Rect row_;
    float row_height_;
    float gap_;
    int cells_ = 1;
    int cell_ = 0;
};

}  // namespace gobblenet::screens
