#include "client/input/gamepads.hpp"

#include <algorithm>

namespace gobblenet::input {
namespace {

using namespace std::chrono_literals;

constexpr float press_threshold = 0.5F;
constexpr float held_bonus = 0.15F;  // Keeps a stick from flickering at the threshold or on a diagonal.

}  // namespace

PadMake make_of_vendor(unsigned usb_vendor) {
    if (usb_vendor == 0x054c) return PadMake::playstation;
    return usb_vendor == 0x057e ? PadMake::nintendo : PadMake::xbox;
}

std::string_view label_of(PadButton button, PadMake make) {
    constexpr std::array ways{"Up", "Left", "Down", "Right"};
    constexpr std::array buttons{std::array{"A", "B", "X", "Y", "LB", "RB", "View", "Menu"},
                                 std::array{"×", "○", "□", "△", "L1", "R1", "Share", "Options"},
                                 std::array{"A", "B", "X", "Y", "L", "R", "−", "+"}};
    const auto index = static_cast<std::size_t>(button);
    return index < ways.size() ? ways[index] : buttons[static_cast<std::size_t>(make)][index - ways.size()];
}

void Gamepads::connect(int pad, PadMake make, std::vector<InputEvent>& events) {
    pads_[pad] = {};
    pads_[pad].make = make;
    events.push_back(event_of(InputKind::pad_connected, pad));
}

void Gamepads::disconnect(int pad, std::vector<InputEvent>& events) {
    if (const auto held = pads_[pad].direction) events.push_back(event_of(InputKind::pad_up, pad, *held));
    pads_[pad] = {};
    events.push_back(event_of(InputKind::pad_disconnected, pad));
}

void Gamepads::move(int pad, PadAxis axis, float position, Time now, std::vector<InputEvent>& events) {
    pads_[pad].axes[static_cast<std::size_t>(axis)] = position;
    point(pad, now, events);
}

void Gamepads::push(int pad, PadButton button, bool down, Time now, std::vector<InputEvent>& events) {
    if (button > PadButton::right) {
        events.push_back(event_of(down ? InputKind::pad_down : InputKind::pad_up, pad, button));
        return;
    }
    pads_[pad].cross[static_cast<std::size_t>(button)] = down;
    point(pad, now, events);
}

void Gamepads::repeat(Time now, std::vector<InputEvent>& events) {
    for (int pad = 0; pad < max_pads; ++pad) {
        Pad& state = pads_[pad];
        if (!state.direction || now < state.next_repeat) continue;
        events.emplace_back(event_of(InputKind::pad_down, pad, *state.direction)).repeat = true;
        state.next_repeat = now + 110ms;
    }
}

// The stick and the cross together point one way at a time.
void Gamepads::point(int pad, Time now, std::vector<InputEvent>& events) {
    Pad& state = pads_[pad];
    std::array pulls{-state.axes[1], -state.axes[0], state.axes[1], state.axes[0]};
    for (std::size_t way = 0; way < pulls.size(); ++way) pulls[way] = state.cross[way] ? 1 : pulls[way];
    if (state.direction) pulls[static_cast<std::size_t>(*state.direction)] += held_bonus;
    const auto strongest = std::ranges::max_element(pulls) - pulls.begin();
    const auto direction =
        pulls[strongest] < press_threshold ? std::nullopt : std::optional(static_cast<PadButton>(strongest));
    if (direction == state.direction) return;
    if (state.direction) events.push_back(event_of(InputKind::pad_up, pad, *state.direction));
    if (direction) events.push_back(event_of(InputKind::pad_down, pad, *direction));
    state.direction = direction;
    state.next_repeat = now + 400ms;
}

InputEvent Gamepads::event_of(InputKind kind, int pad, PadButton button) const {
    return {.kind = kind, .pad = pad, .button = button, .make = pads_[pad].make};
}

}  // namespace gobblenet::input
