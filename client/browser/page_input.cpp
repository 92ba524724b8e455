#include "client/browser/page_input.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace gobblenet::browser {
namespace {

using input::InputKind;
using input::Key;

// KeyboardEvent.code for each Key, in their order.
// clang-format off
constexpr std::array<std::string_view, input::key_count> key_codes{
    "KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF", "KeyG", "KeyH", "KeyI", "KeyJ", "KeyK", "KeyL", "KeyM", "KeyN",
    "KeyO", "KeyP", "KeyQ", "KeyR", "KeyS", "KeyT", "KeyU", "KeyV", "KeyW", "KeyX", "KeyY", "KeyZ", "Digit0", "Digit1",
    "Digit2", "Digit3", "Digit4", "Digit5", "Digit6", "Digit7", "Digit8", "Digit9", "Escape", "ControlLeft",
    "ShiftLeft", "AltLeft", "MetaLeft", "ControlRight", "ShiftRight", "AltRight", "MetaRight", "ContextMenu",
    "BracketLeft", "BracketRight", "Semicolon", "Comma", "Period", "Quote", "Slash", "Backslash", "Backquote", "Equal",
    "Minus", "Space", "Enter", "Backspace", "Tab", "PageUp", "PageDown", "End", "Home", "Insert", "Delete", "NumpadAdd",
    "NumpadSubtract", "NumpadMultiply", "NumpadDivide", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Numpad0",
    "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7", "Numpad8", "Numpad9", "F1", "F2", "F3",
    "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "F13", "F14", "F15", "Pause"};
// clang-format on
static_assert(key_codes[static_cast<std::size_t>(Key::pause)] == "Pause");

// The standard mapping's number for each PadButton. It goes by position, and Nintendo has its letters the other way
// round.
constexpr std::array standard_buttons{12U, 14U, 13U, 15U, 0U, 1U, 2U, 3U, 4U, 5U, 8U, 9U};

unsigned standard_number(std::size_t button, input::PadMake make) {
    const unsigned number = standard_buttons[button];
    return make == input::PadMake::nintendo && number < 4 ? number ^ 1 : number;
}

Key key_of(std::string_view code) {
    if (code == "NumpadEnter") return Key::enter;
    const auto index = std::ranges::find(key_codes, code) - key_codes.begin();
    return index == input::key_count ? Key::unknown : static_cast<Key>(index);
}

bool has_bit(unsigned bits, unsigned bit) {
    return (bits >> bit & 1) != 0;
}

}  // namespace

bool PageInput::key(const std::string& code, bool down, bool repeat, bool shift, bool control) {
    const Key key = key_of(code);
    const InputKind kind = down ? InputKind::key_down : InputKind::key_up;
    events_.push_back({.kind = kind, .key = key, .repeat = repeat, .shift = shift, .control = control});
    return key != Key::unknown;
}

void PageInput::learn_label(const std::string& code, const std::string& label) {
    const Key key = key_of(code);
    if (key != Key::unknown && input::key_name(key).size() == 1) labels_[key] = label;
}

std::string PageInput::label_of(Key key) const {
    const auto found = labels_.find(key);
    return found == labels_.end() ? std::string(input::key_name(key)) : found->second;
}

void PageInput::text(const std::string& text, bool pasted) {
    events_.push_back({.kind = InputKind::text, .control = pasted, .text = text});
}

void PageInput::replace_text(const std::string& text) {
    events_.push_back({.kind = InputKind::text_replaced, .text = text});
}

void PageInput::keyboard_hidden() {
    events_.push_back({.kind = InputKind::keyboard_hidden});
}

void PageInput::pointer(const std::string& type, float x, float y, bool touch) {
    input::InputEvent event{.kind = InputKind::pointer_cancel, .x = x, .y = y};
    event.touch = touch;
    if (type == "pointerdown") event.kind = InputKind::pointer_down;
    if (type == "pointermove") event.kind = InputKind::pointer_move;
    if (type == "pointerup") event.kind = InputKind::pointer_up;
    events_.push_back(event);
}

void PageInput::wheel(float notches, float x, float y) {
    events_.push_back({.kind = InputKind::wheel, .x = x, .y = y, .wheel = notches});
}

void PageInput::focus_lost() {
    events_.push_back({.kind = InputKind::focus_lost});
}

void PageInput::pad(int index, bool connected, unsigned vendor, unsigned buttons, float x, float y) {
    std::optional<unsigned>& held = pad_buttons_.at(index);
    if (!connected) {
        if (std::exchange(held, std::nullopt)) gamepads_.disconnect(index, events_);
        return;
    }
    const input::PadMake make = input::make_of_vendor(vendor);
    if (!held) gamepads_.connect(index, make, events_);
    const unsigned changed = std::exchange(held, buttons).value_or(0) ^ buttons;
    const Time now = std::chrono::steady_clock::now();
    for (std::size_t button = 0; button < standard_buttons.size(); ++button) {
        const unsigned bit = standard_number(button, make);
        if (has_bit(changed, bit))
            gamepads_.push(index, static_cast<input::PadButton>(button), has_bit(buttons, bit), now, events_);
    }
    gamepads_.move(index, input::PadAxis::stick_x, x, now, events_);
    gamepads_.move(index, input::PadAxis::stick_y, y, now, events_);
}

std::vector<input::InputEvent> PageInput::take_events(Time now) {
    gamepads_.repeat(now, events_);
    return std::exchange(events_, {});
}

}  // namespace gobblenet::browser
