#include "client/input/key.hpp"

#include <algorithm>

#include "common/text/strings.hpp"

namespace gobblenet::input {
namespace {

// clang-format off
constexpr std::array<std::string_view, key_count> key_names{
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W",
    "X", "Y", "Z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "Esc", "Left Ctrl", "Left Shift", "Left Alt",
    "Left System", "Right Ctrl", "Right Shift", "Right Alt", "Right System", "Menu", "[", "]", ";", ",", ".", "'", "/",
    "\\", "`", "=", "-", "Space", "Enter", "Backspace", "Tab", "Page Up", "Page Down", "End", "Home", "Insert",
    "Delete", "Num +", "Num -", "Num *", "Num /", "Left", "Right", "Up", "Down", "Num 0", "Num 1", "Num 2", "Num 3",
    "Num 4", "Num 5", "Num 6", "Num 7", "Num 8", "Num 9", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10",
    "F11", "F12", "F13", "F14", "F15", "Pause"};
// clang-format on

}  // namespace

std::string_view key_name(Key key) {
    return key == Key::unknown ? "?" : key_names[static_cast<std::size_t>(key)];
}

std::optional<Key> key_named(std::string_view name) {
    for (int code = 0; code < key_count; ++code) {
        if (ascii_lowercase(key_names[code]) == ascii_lowercase(name)) return static_cast<Key>(code);
    }
    return std::nullopt;
}

bool is_bindable(Key key) {
    return key != Key::unknown && key != Key::escape && key != Key::enter && key != Key::tab;
}

Bindings::Bindings() {
    std::ranges::transform(actions, keys_.begin(), &ActionInfo::default_key);
}

std::optional<Action> Bindings::action_of(Key key) const {
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        if (keys_[index] == key) return static_cast<Action>(index);
    }
    return std::nullopt;
}

void Bindings::bind(Action action, Key key) {
    if (const auto other = action_of(key)) keys_[static_cast<std::size_t>(*other)] = key_for(action);
    keys_[static_cast<std::size_t>(action)] = key;
}

}  // namespace gobblenet::input
