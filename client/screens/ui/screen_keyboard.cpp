#include "client/screens/ui/screen_keyboard.hpp"

#include <cctype>

namespace gobblenet::screens {
namespace {

constexpr std::string_view characters = "abcdefghij123.klmnopqrst456:uvwxyz-_!?7890";
constexpr int keys_in_row = 14;
constexpr int character_count = static_cast<int>(characters.size());

// The bottom row.
enum class WideKey : std::uint8_t { capitals, space, erase, done };
constexpr std::array wide_labels{"Caps", "Space", "Delete", "Done"};
constexpr int wide_count = static_cast<int>(wide_labels.size());

int key_above_or_below(int key, int step) {
    const bool wide = key >= character_count;
    const int column = wide ? (key - character_count) * keys_in_row / wide_count + 1 : key % keys_in_row;
    const int row = (key / keys_in_row + step + 4) % 4;
    return row == 3 ? character_count + column * wide_count / keys_in_row : row * keys_in_row + column;
}

int key_beside(int key, int step) {
    const int first = key - key % keys_in_row;
    const int count = key >= character_count ? wide_count : keys_in_row;
    return first + (key - first + step + count) % count;
}

}  // namespace

void ScreenKeyboard::open(const Rect& field, Rect page) {
    open_ = true;
    key_ = 0;
    const bool above = field.y > page.centre().y;
    page = at_most(page.inset(4), 640);
    cut_bottom(page, 30, 0);
    area_ = above ? cut_top(page, 180) : cut_bottom(page, 180);
}

InputEvent ScreenKeyboard::translate(const InputEvent& event) {
    switch (event.kind) {
        case InputKind::pad_down:
            return press_button(event.button);
        case InputKind::pointer_move:
        case InputKind::pointer_down:
            return point(event);
        case InputKind::key_down:
            close();
            return event.key == Key::escape ? InputEvent{} : event;
        default:
            return event;
    }
}

void ScreenKeyboard::add_widgets(std::vector<Widget>& widgets) const {
    widgets.push_back({.kind = WidgetKind::panel, .area = area_, .on = true});
    for (int key = 0; key < character_count + wide_count; ++key) {
        widgets.push_back({.kind = WidgetKind::button,
                           .area = key_area(key),
                           .label = label(key),
                           .style = plain(),
                           .focused = key == key_});
    }
}

InputEvent ScreenKeyboard::press_button(PadButton button) {
    switch (button) {
        case PadButton::up:
        case PadButton::down:
            key_ = key_above_or_below(key_, button == PadButton::up ? -1 : 1);
            return {};
        case PadButton::left:
        case PadButton::right:
            key_ = key_beside(key_, button == PadButton::left ? -1 : 1);
            return {};
        case PadButton::accept:
            return type();
        case PadButton::west:
            return {.kind = InputKind::key_down, .key = Key::backspace};
        case PadButton::start:
            close();
            return {.kind = InputKind::key_down, .key = Key::enter};
        case PadButton::back:
            close();
            return {};
        default:
            return {};
    }
}

InputEvent ScreenKeyboard::point(const InputEvent& event) {
    const bool pressed = event.kind == InputKind::pointer_down;
    for (int key = 0; key < character_count + wide_count; ++key) {
        if (!key_area(key).contains({event.x, event.y})) continue;
        key_ = key;
        return pressed ? type() : InputEvent{};
    }
    if (pressed && !area_.contains({event.x, event.y})) close();
    return {};
}

InputEvent ScreenKeyboard::type() {
    if (key_ < character_count) return {.kind = InputKind::text, .text = label(key_)};
    switch (static_cast<WideKey>(key_ - character_count)) {
        case WideKey::capitals:
            capitals_ = !capitals_;
            return {};
        case WideKey::space:
            return {.kind = InputKind::text, .text = " "};
        case WideKey::erase:
            return {.kind = InputKind::key_down, .key = Key::backspace};
        default:
            close();
            return {.kind = InputKind::key_down, .key = Key::enter};
    }
}

std::string ScreenKeyboard::label(int key) const {
    if (key >= character_count) return wide_labels[key - character_count];
    return {capitals_ ? static_cast<char>(std::toupper(characters[key])) : characters[key]};
}

Rect ScreenKeyboard::key_area(int key) const {
    const int row = key / keys_in_row;
    const Rect line{area_.x + 12, area_.y + 12 + 40 * static_cast<float>(row), area_.width - 24, 36};
    return part_of(line, key % keys_in_row, key >= character_count ? wide_count : keys_in_row, 4);
}

}  // namespace gobblenet::screens
