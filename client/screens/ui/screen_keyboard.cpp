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

void ScreenKeyboard::open(const view::Rect& field) {
    open_ = true;
    key_ = 0;
    area_ = {160, field.y > 280 ? 70.F : 326.F, 640, 180};
}

input::InputEvent ScreenKeyboard::translate(const input::InputEvent& event) {
    switch (event.kind) {
        case input::InputKind::pad_down:
            return press_button(event.button);
        case input::InputKind::pointer_move:
        case input::InputKind::pointer_down:
            return point(event);
        case input::InputKind::key_down:
            close();
            return event.key == input::Key::escape ? input::InputEvent{} : event;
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

input::InputEvent ScreenKeyboard::press_button(input::PadButton button) {
    switch (button) {
        case input::PadButton::up:
        case input::PadButton::down:
            key_ = key_above_or_below(key_, button == input::PadButton::up ? -1 : 1);
            return {};
        case input::PadButton::left:
        case input::PadButton::right:
            key_ = key_beside(key_, button == input::PadButton::left ? -1 : 1);
            return {};
        case input::PadButton::accept:
            return type();
        case input::PadButton::west:
            return {.kind = input::InputKind::key_down, .key = input::Key::backspace};
        case input::PadButton::start:
            close();
            return {.kind = input::InputKind::key_down, .key = input::Key::enter};
        case input::PadButton::back:
            close();
            return {};
        default:
            return {};
    }
}

input::InputEvent ScreenKeyboard::point(const input::InputEvent& event) {
    const bool pressed = event.kind == input::InputKind::pointer_down;
    for (int key = 0; key < character_count + wide_count; ++key) {
        if (!key_area(key).contains({event.x, event.y})) continue;
        key_ = key;
        return pressed ? type() : input::InputEvent{};
    }
    if (pressed && !area_.contains({event.x, event.y})) close();
    return {};
}

input::InputEvent ScreenKeyboard::type() {
    if (key_ < character_count) return {.kind = input::InputKind::text, .text = label(key_)};
    switch (static_cast<WideKey>(key_ - character_count)) {
        case WideKey::capitals:
            capitals_ = !capitals_;
            return {};
        case WideKey::space:
            return {.kind = input::InputKind::text, .text = " "};
        case WideKey::erase:
            return {.kind = input::InputKind::key_down, .key = input::Key::backspace};
        default:
            close();
            return {.kind = input::InputKind::key_down, .key = input::Key::enter};
    }
}

std::string ScreenKeyboard::label(int key) const {
    if (key >= character_count) return wide_labels[key - character_count];
    return {capitals_ ? static_cast<char>(std::toupper(characters[key])) : characters[key]};
}

view::Rect ScreenKeyboard::key_area(int key) const {
    const int row = key / keys_in_row;
    const view::Rect line{area_.x + 12, area_.y + 12 + 40 * static_cast<float>(row), area_.width - 24, 36};
    return part_of(line, key % keys_in_row, key >= character_count ? wide_count : keys_in_row, 4);
}

}  // namespace gobblenet::screens
