#include <algorithm>
#include <cmath>
#include <utility>

#include "client/screens/ui/ui.hpp"

namespace gobblenet::screens {
namespace {

constexpr float line_pitch = 1.4F;
constexpr std::array pad_labels{"Up", "Left", "Down", "Right", "A", "B", "X", "Y", "LB", "RB", "Select", "Start"};

std::string row_id(const std::string& list, int index) {
    return list + "#" + std::to_string(index);
}

}  // namespace

void Ui::text(const view::Rect& area, std::string line, view::TextStyle style) {
    style.max_width = area.width;
    add({.area = area, .label = std::move(line), .style = style});
}

float Ui::paragraph(const view::Rect& area, std::string_view lines, const view::TextStyle& style) {
    Column column(area, style.size * line_pitch, 0);
    for (std::string& line : surroundings_.canvas.wrap(lines, style.size, area.width)) {
        add({.area = column.next(), .label = std::move(line), .style = style});
    }
    return column.rest().y - area.y;
}

float Ui::height_of(std::string_view lines, float size, float width) const {
    return static_cast<float>(surroundings_.canvas.wrap(lines, size, width).size()) * size * line_pitch;
}

void Ui::panel(const view::Rect& area, bool raised) {
    add({.kind = WidgetKind::panel, .area = area, .on = raised});
}

void Ui::picture(std::function<void(view::Canvas&)> paint) {
    add({.kind = WidgetKind::picture, .paint = std::move(paint)});
}

float Ui::keycap(view::Vec left_middle, std::string label, Tone tone) {
    const float width = keycap_width(label);
    add({.kind = WidgetKind::keycap,
         .area = {left_middle.x, left_middle.y - 11, width, 22},
         .label = std::move(label),
         .tone = tone});
    return width;
}

float Ui::keycap_width(std::string_view label) const {
    return std::max(22.F, surroundings_.canvas.text_width(label, keycap_size) + 10);
}

bool Ui::button(const view::Rect& area, std::string label, const ButtonStyle& style) {
    return is_activated(add({.kind = WidgetKind::button,
                             .area = area,
                             .label = std::move(label),
                             .style = plain(style.size),
                             .tone = style.tone,
                             .enabled = style.enabled,
                             .id = style.id}));
}

bool Ui::toggle(const view::Rect& area, std::string label, bool& on, bool enabled) {
    Widget& widget = add({.kind = WidgetKind::toggle, .area = area, .label = std::move(label), .enabled = enabled});
    const bool flipped = is_activated(widget);
    widget.on = on = on != flipped;
    return flipped;
}

bool Ui::slider(const view::Rect& area, std::string label, int& percent) {
    Widget& widget = add({.kind = WidgetKind::slider, .area = area, .label = std::move(label)});
    int wanted = percent + sideways(widget) * 10;
    if (widget.focused && clicked(widget.value_area())) focus_.dragging = true;
    const bool pointed = event_.kind == input::InputKind::pointer_down || event_.kind == input::InputKind::pointer_move;
    if (widget.focused && focus_.dragging && pointed) {
        const view::Rect track = widget.slider_track();
        wanted = 5 * static_cast<int>(std::round((event_.x - track.x) / track.width * 20));
    }
    const int before = std::exchange(percent, std::clamp(wanted, 0, 100));
    widget.value = std::to_string(percent);
    widget.amount = static_cast<float>(percent) / 100;
    if (percent != before) sound_ = audio::MenuSound::move;
    return percent != before;
}

bool Ui::stepper(const view::Rect& area, std::string label, std::string value, int& index, int count, bool enabled) {
    const Widget& widget = add({.kind = WidgetKind::stepper,
                                .area = area,
                                .label = std::move(label),
                                .value = std::move(value),
                                .enabled = enabled});
    int step = sideways(widget);
    if (is_activated(widget)) {
        const bool on_left_arrow = part_of(widget.value_area(), 0, 3).contains(pointer());
        step = event_.kind == input::InputKind::pointer_down && on_left_arrow ? -1 : 1;
    }
    if (step == 0) return false;
    index = (std::min(index, count - 1) + step + count) % count;
    return true;
}

bool Ui::field(const view::Rect& area, std::string label, std::string& text, const FieldStyle& style) {
    std::string id = label.empty() ? style.placeholder : label;
    Widget& widget = add({.kind = WidgetKind::field,
                          .area = area,
                          .label = std::move(label),
                          .id = std::move(id),
                          .placeholder = style.placeholder});
    TextEditor& editor = focus_.editor;
    bool submitted = false;
    if (widget.focused) {
        if (clicked(widget.keyboard_button()) || pressed({.button = input::PadButton::accept}))
            focus_.keyboard.open(area);
        if (clicked(area)) editor.move_to_end();
        if (editor.handle(event(), text, style.max_characters)) {
            focus_.chosen = true;
            take_event();
        }
        submitted = pressed({input::Key::enter});
    }
    const auto shown = [&](const std::string& part) { return style.secret ? masked(part) : part; };
    widget.value = shown(text);
    widget.on = editor.is_all_selected();
    widget.amount = surroundings_.canvas.text_width(shown(text.substr(0, editor.caret(text))), body_size);
    if (submitted) sound_ = audio::MenuSound::confirm;
    return submitted;
}

bool Ui::row(const view::Rect& area, std::string id, Tone tone, bool enabled) {
    return is_activated(
        add({.kind = WidgetKind::row, .area = area, .tone = tone, .enabled = enabled, .id = std::move(id)}));
}

std::vector<ListRow> Ui::list(const view::Rect& area, const std::string& id, int count, float row_height) {
    constexpr float gap = 4;
    const int in_view = std::min(count, static_cast<int>((area.height + gap) / (row_height + gap)));
    const int first = scroll(area, id, count, in_view);
    Column column(in_view < count ? slice_of(area, 0, area.width - 12) : area, row_height, gap);
    if (in_view < count) {
        const float pitch = area.height / static_cast<float>(count);
        add({.kind = WidgetKind::scroll_bar,
             .area = {area.right() - 5, area.y + pitch * static_cast<float>(first), 5,
                      pitch * static_cast<float>(in_view)}});
    }
    std::vector<ListRow> rows;
    for (int index = first; index < first + in_view; ++index) {
        const view::Rect place = column.next();
        const bool chosen = row(place, row_id(id, index));
        if (index == 0) prefer_last();
        rows.push_back({index, place, chosen, is_last_focused()});
    }
    return rows;
}

// Returns the first row in view. Within a list the focus moves here, since the row it goes to may be out of view.
int Ui::scroll(const view::Rect& area, const std::string& id, int count, int in_view) {
    int& first = focus_.first_rows[id];
    const bool wheeled = event().kind == input::InputKind::wheel && area.contains(pointer());
    if (wheeled) first += event_.wheel > 0 ? -1 : 1;
    first = std::clamp(first, 0, count - in_view);
    if (count == 0 || !focus_.widget.starts_with(id + "#")) return first;

    const int focused = std::stoi(focus_.widget.substr(id.size() + 1));
    int wanted = focused + step_y(arrow());
    if (event().is_key(input::Key::page_up)) wanted -= in_view;
    if (event().is_key(input::Key::page_down)) wanted += in_view;
    wanted = wheeled ? std::clamp(wanted, first, first + in_view - 1) : std::clamp(wanted, 0, count - 1);
    if (wanted != focused) {
        focus_.widget = row_id(id, wanted);
        focus_.chosen = true;
        accept(audio::MenuSound::move);
    }
    return first = std::clamp(first, wanted - in_view + 1, wanted);
}

bool Ui::hint(const Shortcut& shortcut, std::string label, bool lit) {
    return active_ && (hints_hidden_ ? pressed(shortcut) : hint(next_hint_, shortcut, std::move(label), lit));
}

bool Ui::hint(view::Vec& left_middle, const Shortcut& shortcut, std::string label, bool lit) {
    return clicked(add_hint(left_middle, shortcut, std::move(label), lit)) || pressed(shortcut);
}

void Ui::select_hint() {
    if (active_) add_hint(next_hint_, {input::Key::enter, input::PadButton::accept}, "Select", false);
}

std::string Ui::name_of(const Shortcut& shortcut) const {
    const bool by_pad = surroundings_.using_pad && shortcut.button;
    return by_pad ? pad_labels[static_cast<std::size_t>(*shortcut.button)] : surroundings_.label_of(shortcut.key);
}

view::Rect Ui::add_hint(view::Vec& left_middle, const Shortcut& shortcut, std::string label, bool lit) {
    const float cap_width = keycap(left_middle, name_of(shortcut), lit ? Tone::chosen : Tone::normal) + 6;
    const view::Rect area{left_middle.x, left_middle.y - 15, cap_width + surroundings_.canvas.text_width(label, 13) + 8,
                          30};
    view::TextStyle style =
        plain(13, view::Align::left, lit ? view::palette::text : view::palette::dim_text.lighter(0.4F));
    style.outline = view::palette::night;
    text(slice_of(area, cap_width, area.width), std::move(label), style);
    left_middle.x += area.width + 8;
    return area;
}

}  // namespace gobblenet::screens
