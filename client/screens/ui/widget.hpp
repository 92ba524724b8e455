// What a page is made of. Ui lays widgets out and works them; painter.hpp draws them.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "client/screens/ui/icons.hpp"
#include "client/screens/ui/layout.hpp"

namespace gobblenet::screens {

enum class WidgetKind : std::uint8_t {
    text,
    panel,
    picture,
    keycap,
    scroll_bar,
    chip,  // A button that only a pointer works, since its shortcut has a key.
    // The rest can have the focus.
    button,
    row,
    stepper,
    toggle,
    slider,
    field,
};

enum class Tone : std::uint8_t { normal, primary, danger, chosen };

inline Colour colour_of(Tone tone) {
    constexpr std::array colours{palette::accent, palette::gold, palette::danger, palette::good};
    return colours[static_cast<std::size_t>(tone)];
}

struct Widget {
    WidgetKind kind = WidgetKind::text;
    Rect area{};
    std::string label{};
    std::string value{};
    TextStyle style{};
    Tone tone = Tone::normal;
    bool enabled = true;
    bool focused = false;
    bool on = false;   // A toggle is on, a panel is raised, or all of a field is selected.
    float amount = 0;  // A slider's share, or how far along a field's text its caret is.
    std::string id{};
    std::string placeholder{};
    std::function<void(Canvas&)> paint{};
    std::optional<Icon> icon{};  // A chip shows it in place of its label.
    std::string scroller{};      // The scrolling area that it is in, if any, and what that has in view.
    std::optional<Rect> clip{};

    bool contains(Vec point) const { return area.contains(point) && (!clip || clip->contains(point)); }

    bool takes_focus() const { return kind >= WidgetKind::button && enabled; }

    // Of a labelled control, the part on the right that shows its value. A narrow one shows nothing else.
    Rect value_area() const {
        const float width = label.empty() || area.width < 230
                                ? area.width
                                : std::max(area.width * 0.56F, std::min(168.F, area.width - 100));
        return {area.right() - width, area.y, width, area.height};
    }
    Rect slider_track() const { return {value_area().x + 14, area.centre().y - 3, value_area().width - 66, 6}; }
    // The button in a field that opens the on-screen keyboard.
    Rect keyboard_button() const { return {area.right() - 34, area.y, 34, area.height}; }
};

inline constexpr float body_size = 16;
inline constexpr float small_size = 14;
inline constexpr float keycap_size = 12;

inline TextStyle plain(float size = body_size, Align align = Align::left, Colour colour = palette::text) {
    return {.size = size, .colour = colour, .align = align};
}

inline TextStyle dim(float size = small_size, Align align = Align::left) {
    return plain(size, align, palette::dim_text);
}

}  // namespace gobblenet::screens
