// What a page is made of. Ui lays widgets out and works them; painter.hpp draws them.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>

#include "client/view/art/palette.hpp"
#include "client/view/canvas/canvas.hpp"

namespace gobblenet::screens {

enum class WidgetKind : std::uint8_t {
    text,
    panel,
    picture,
    keycap,
    scroll_bar,
    // The rest can have the focus.
    button,
    row,
    stepper,
    toggle,
    slider,
    field,
};

enum class Tone : std::uint8_t { normal, primary, danger, chosen };

inline view::Colour colour_of(Tone tone) {
    constexpr std::array colours{view::palette::accent, view::palette::gold, view::palette::danger,
                                 view::palette::good};
    return colours[static_cast<std::size_t>(tone)];
}

struct Widget {
    WidgetKind kind = WidgetKind::text;
    view::Rect area{};
    std::string label{};
    std::string value{};
    view::TextStyle style{};
    Tone tone = Tone::normal;
    bool enabled = true;
    bool focused = false;
    bool on = false;   // A toggle is on, a panel is raised, or all of a field is selected.
    float amount = 0;  // A slider's share, or how far along a field's text its caret is.
    std::string id{};
    std::string placeholder{};
    std::function<void(view::Canvas&)> paint{};

    bool takes_focus() const { return kind >= WidgetKind::button && enabled; }

    // Of a labelled control, the part on the right that shows its value.
    view::Rect value_area() const {
        const float width = label.empty() ? area.width : std::max(area.width * 0.56F, 168.F);
        return {area.right() - width, area.y, width, area.height};
    }
    view::Rect slider_track() const { return {value_area().x + 14, area.centre().y - 3, value_area().width - 66, 6}; }
    // The button in a field that opens the on-screen keyboard.
    view::Rect keyboard_button() const { return {area.right() - 34, area.y, 34, area.height}; }
};

inline constexpr float body_size = 16;
inline constexpr float small_size = 14;
inline constexpr float keycap_size = 12;

inline view::TextStyle plain(float size = body_size, view::Align align = view::Align::left,
                             view::Colour colour = view::palette::text) {
    return {.size = size, .colour = colour, .align = align};
}

inline view::TextStyle dim(float size = small_size, view::Align align = view::Align::left) {
    return plain(size, align, view::palette::dim_text);
}

// Hands out the rows of an area from the top down.
class Column {
public:
    Column(const view::Rect& area, float row_height, float gap = 6) : rest_(area), row_height_(row_height), gap_(gap) {}

    view::Rect next() { return next(row_height_); }
    view::Rect next(float height) {
        const view::Rect row{rest_.x, rest_.y, rest_.width, height};
        skip(height + gap_);
        return row;
    }
    void skip(float height) { rest_ = {rest_.x, rest_.y + height, rest_.width, rest_.height - height}; }
    const view::Rect& rest() const { return rest_; }

private:
    view::Rect rest_;
    float row_height_;
    float gap_;
};

// One of `count` equal parts of an area, side by side.
inline view::Rect part_of(const view::Rect& area, int index, int count, float gap = 8) {
    const float pitch = (area.width + gap) / static_cast<float>(count);
    return {area.x + pitch * static_cast<float>(index), area.y, pitch - gap, area.height};
}

// The stretch of an area that starts `from` its left edge; a negative `from` counts from its right edge.
inline view::Rect slice_of(const view::Rect& area, float from, float width) {
    return {(from < 0 ? area.right() : area.x) + from, area.y, width, area.height};
}

}  // namespace gobblenet::screens
