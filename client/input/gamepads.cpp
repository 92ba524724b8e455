#include "client/input/gamepads.hpp"

#include <algorithm>

namespace gobblenet::input {
namespace {

using namespace std::chrono_literals;

constexpr float press_threshold = 50;
constexpr float held_bonus = 15;  // Keeps a stick from flickering at the threshold or on a diagonal.
constexpr unsigned sony = 0x054c;

std::optional<PadButton> strongest_direction(const std::array<float, 4>& axes, std::optional<PadButton> held) {
    const float x = std::clamp(axes[0] + axes[2], -100.F, 100.F);
    const float y = std::clamp(axes[1] + axes[3], -100.F, 100.F);
    std::array pulls{-y, -x, y, x};
    if (held) pulls[static_cast<std::size_t>(*held)] += held_bonus;
    const auto index = std::ranges::max_element(pulls) - pulls.begin();
    if (pulls[index] < press_threshold) return std::nullopt;
    return static_cast<PadButton>(index);
}

}  // namespace

void Gamepads::connect(int pad, unsigned vendor, std::vector<InputEvent>& events) {
    pads_[pad] = {};
    pads_[pad].vendor = vendor;
    events.push_back({.kind = InputKind::pad_connected, .pad = pad});
}

void Gamepads::disconnect(int pad, std::vector<InputEvent>& events) {
    if (const auto held = pads_[pad].direction)
        events.push_back({.kind = InputKind::pad_up, .pad = pad, .button = *held});
    pads_[pad] = {};
    events.push_back({.kind = InputKind::pad_disconnected, .pad = pad});
}

void Gamepads::move(int pad, PadAxis axis, float position, Time now, std::vector<InputEvent>& events) {
    Pad& state = pads_[pad];
    state.axes[static_cast<std::size_t>(axis)] = position;
    const auto direction = strongest_direction(state.axes, state.direction);
    if (direction == state.direction) return;
    if (state.direction) events.push_back({.kind = InputKind::pad_up, .pad = pad, .button = *state.direction});
    if (direction) events.push_back({.kind = InputKind::pad_down, .pad = pad, .button = *direction});
    state.direction = direction;
    state.next_repeat = now + 400ms;
}

void Gamepads::push(int pad, unsigned number, bool down, std::vector<InputEvent>& events) const {
    // Sony's pads number their two triggers where Xbox pads have Select and Start.
    if (pads_[pad].vendor == sony && number >= 6) {
        if (number < 8) return;
        number -= 2;
    }
    const unsigned button = static_cast<unsigned>(PadButton::accept) + number;
    if (button > static_cast<unsigned>(PadButton::start)) return;
    events.push_back(
        {.kind = down ? InputKind::pad_down : InputKind::pad_up, .pad = pad, .button = static_cast<PadButton>(button)});
}

void Gamepads::repeat(Time now, std::vector<InputEvent>& events) {
    for (int pad = 0; pad < max_pads; ++pad) {
        Pad& state = pads_[pad];
        if (!state.direction || now < state.next_repeat) continue;
        events.push_back({.kind = InputKind::pad_down, .repeat = true, .pad = pad, .button = *state.direction});
        state.next_repeat = now + 110ms;
    }
}

}  // namespace gobblenet::input
