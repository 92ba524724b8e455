#include <algorithm>
#include <cmath>
#include <utility>

#include "client/input/gamepads.hpp"
#include "client/screens/ui/redaction.hpp"
#include "client/screens/ui/ui.hpp"

namespace gobblenet::screens {
namespace {

constexpr float line_pitch = 1.4F;

}  // namespace

std::string Ui::shown(std::string_view text) const {
    return context_.hides_addresses ? without_ip_addresses(text) : std::string(text);
}

void Ui::text(const Rect& area, std::string line, TextStyle style) {
    style.max_width = std::max(1.F, area.width);
    if (context_.hides_addresses) line = shown(line);
    add({.area = area, .label = std::move(line), .style = style});
}

float Ui::paragraph(const Rect& area, std::string_view lines, const TextStyle& style) {
    Column column(area, style.size * line_pitch, 0);
    for (std::string& line : context_.canvas.wrap(shown(lines), style.size, area.width)) {
        add({.area = column.next(), .label = std::move(line), .style = style});
    }
    return column.rest().y - area.y;
}

float Ui::height_of(std::string_view lines, float size, float width) const {
    return static_cast<float>(context_.canvas.wrap(shown(lines), size, width).size()) * size * line_pitch;
}

void Ui::panel(const Rect& area, bool raised) {
    add({.kind = WidgetKind::panel, .area = area, .on = raised});
}

void Ui::picture(std::function<void(Canvas&)> paint, std::string description) {
    add({.kind = WidgetKind::picture, .label = std::move(description), .paint = std::move(paint)});
}

float Ui::keycap(Vec left_middle, std::string label, Tone tone) {
    const float width = keycap_width(label);
    add({.kind = WidgetKind::keycap,
         .area = {left_middle.x, left_middle.y - 11, width, 22},
         .label = std::move(label),
         .tone = tone});
    return width;
}

float Ui::keycap_width(std::string_view label) const {
    return std::max(22.F, context_.canvas.text_width(label, keycap_size) + 10);
}

bool Ui::button(const Rect& area, std::string label, const ButtonStyle& style) {
    return is_activated(add({.kind = WidgetKind::button,
                             .area = area,
                             .label = std::move(label),
                             .style = plain(style.size),
                             .tone = style.tone,
                             .enabled = style.enabled,
                             .id = style.id}));
}

bool Ui::toggle(const Rect& area, std::string label, bool& on, bool enabled) {
    Widget& widget = add({.kind = WidgetKind::toggle, .area = area, .label = std::move(label), .enabled = enabled});
    const bool flipped = is_activated(widget);
    widget.on = on = on != flipped;
    return flipped;
}

bool Ui::slider(const Rect& area, std::string label, int& percent) {
    Widget& widget = add({.kind = WidgetKind::slider, .area = area, .label = std::move(label)});
    int wanted = percent + sideways(widget) * 10;
    // A finger that goes up or down scrolls past it.
    const Vec landed = focus_.finger.landed();
    const bool slid = focus_.finger.is_sliding() && widget.contains(landed) && widget.value_area().contains(landed);
    if (slid) focus_on(widget);
    const bool pressed = widget.focused && clicked(widget.value_area());
    focus_.dragging |= slid || (pressed && !event_.touch);
    if (pressed || (focus_.widget == widget.id && focus_.dragging && event_.kind == InputKind::pointer_move)) {
        const Rect track = widget.slider_track();
        wanted = 5 * static_cast<int>(std::round((event_.x - track.x) / track.width * 20));
    }
    const int before = std::exchange(percent, std::clamp(wanted, 0, 100));
    widget.value = std::to_string(percent);
    widget.amount = static_cast<float>(percent) / 100;
    if (percent != before) sound_ = MenuSound::move;
    return percent != before;
}

bool Ui::stepper(const Rect& area, std::string label, std::string value, int& index, int count, bool enabled) {
    const Widget& widget = add({.kind = WidgetKind::stepper,
                                .area = area,
                                .label = std::move(label),
                                .value = std::move(value),
                                .enabled = enabled});
    int step = sideways(widget);
    const bool pointed = is_click();
    if (is_activated(widget)) {
        const bool on_left_arrow = part_of(widget.value_area(), 0, 3).contains(pointer());
        step = pointed && on_left_arrow ? -1 : 1;
    }
    if (step == 0) return false;
    index = (std::min(index, count - 1) + step + count) % count;
    return true;
}

bool Ui::field(const Rect& area, std::string label, std::string& text, const FieldStyle& style) {
    std::string id = label.empty() ? style.placeholder : label;
    Widget& widget = add({.kind = WidgetKind::field,
                          .area = area,
                          .label = std::move(label),
                          .id = std::move(id),
                          .placeholder = style.placeholder});
    const bool submitted = widget.focused && edit(widget, text, style);
    const auto seen = [&](const std::string& part) { return style.secret ? masked(part) : shown(part); };
    widget.value = seen(text);
    widget.on = focus_.editor.is_all_selected();
    widget.amount = context_.canvas.text_width(seen(text.substr(0, focus_.editor.caret(text))), body_size);
    if (submitted) sound_ = MenuSound::confirm;
    return submitted;
}

bool Ui::edit(const Widget& field, std::string& text, const FieldStyle& style) {
    const bool uninvited = style.opens_keyboard && is_touch() && !focus_.editor.is_in_use();
    if (uninvited || (event_.touch && clicked(field.area))) open_keyboard(field, text, style);
    if (clicked(field.keyboard_button()) || pressed({.button = PadButton::accept}))
        focus_.keyboard.open(field.area, safe());
    if (clicked(field.area)) focus_.editor.move_to_end();
    if (focus_.editor.handle(event(), text, style.max_characters)) {
        focus_.chosen = true;
        take_event();
    }
    if (!pressed({Key::enter})) return false;
    focus_.system_keyboard = false;
    return true;
}

void Ui::open_keyboard(const Widget& field, const std::string& text, const FieldStyle& style) {
    focus_.editor.move_to_end();
    focus_.system_keyboard =
        context_.show_keyboard && context_.show_keyboard({field.id, text, style.max_characters, style.secret});
    if (!focus_.system_keyboard) focus_.keyboard.open(field.area, safe());
}

bool Ui::row(const Rect& area, std::string id, Tone tone, bool enabled) {
    return is_activated(
        add({.kind = WidgetKind::row, .area = area, .tone = tone, .enabled = enabled, .id = std::move(id)}));
}

bool Ui::chip(const Rect& area, std::string label, std::optional<Icon> icon, Tone tone) {
    add({.kind = WidgetKind::chip, .area = area, .label = std::move(label), .tone = tone, .icon = icon});
    if (!clicked(area)) return false;
    sound_ = icon == Icon::back ? MenuSound::back : MenuSound::confirm;
    return true;
}

bool Ui::hint(const Shortcut& shortcut, std::string label, bool lit) {
    if (!active_ || hints_hidden_) return active_ && pressed(shortcut);
    if (!is_touch()) {
        const float width = keycap_width(name_of(shortcut)) + context_.canvas.text_width(label, 13) + 14;
        if (next_hint_.x + width > safe().right()) next_hint_ = {safe().x + 16, next_hint_.y - 30};
        return hint(next_hint_, shortcut, std::move(label), lit);
    }
    const Rect area = place_chip(context_.canvas.text_width(label, small_size) + 28);
    return chip(area, std::move(label), {}, lit ? Tone::chosen : Tone::normal) || pressed(shortcut);
}

bool Ui::hint(const Shortcut& shortcut, std::string label, Icon icon) {
    if (!is_touch() || !active_ || hints_hidden_) return hint(shortcut, std::move(label));
    return chip(place_chip(touch_target), std::move(label), icon) || pressed(shortcut);
}

bool Ui::key_hint(const Shortcut& shortcut, std::string label, bool lit) {
    return is_touch() ? active_ && pressed(shortcut) : hint(shortcut, std::move(label), lit);
}

// They fill the bottom line, and then the one above.
Rect Ui::place_chip(float width) {
    width = std::max(width, touch_target);
    if (next_hint_.x + width > safe().right() - 6) next_hint_ = {safe().x + 6, next_hint_.y - touch_target - 2};
    const Rect area{next_hint_.x, next_hint_.y - touch_target / 2, width, touch_target};
    next_hint_.x += width + 4;
    return area;
}

bool Ui::hint(Vec& left_middle, const Shortcut& shortcut, std::string label, bool lit) {
    return clicked(add_hint(left_middle, shortcut, std::move(label), lit)) || pressed(shortcut);
}

void Ui::select_hint() {
    if (active_ && !is_touch()) add_hint(next_hint_, {Key::enter, PadButton::accept}, "Select", false);
}

std::string Ui::name_of(const Shortcut& shortcut) const {
    const bool by_pad = context_.using_pad && shortcut.button;
    return by_pad ? std::string(input::label_of(*shortcut.button, context_.pad_make)) : context_.label_of(shortcut.key);
}

Rect Ui::add_hint(Vec& left_middle, const Shortcut& shortcut, std::string label, bool lit) {
    const float cap_width = keycap(left_middle, name_of(shortcut), lit ? Tone::chosen : Tone::normal) + 6;
    const Rect area{left_middle.x, left_middle.y - 15, cap_width + context_.canvas.text_width(label, 13) + 8, 30};
    TextStyle style = plain(13, Align::left, lit ? palette::text : palette::dim_text.lighter(0.4F));
    style.outline = palette::night;
    text(slice_of(area, cap_width, area.width), std::move(label), style);
    left_middle.x += area.width + 8;
    return area;
}

}  // namespace gobblenet::screens
