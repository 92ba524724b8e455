#include "client/input/joysticks.hpp"

#include <algorithm>
#include <cmath>

namespace gobblenet::input {
namespace {

bool is_from_pad(const InputEvent& event) {
    return event.kind == InputKind::pad_down || event.kind == InputKind::pad_up;
}

// A pad points one way at a time, so it is one source, as a key is.
int source_of(const InputEvent& event) {
    return is_from_pad(event) ? key_count + event.pad : static_cast<int>(event.key);
}

}  // namespace

Direction direction_of(const InputEvent& event, const Bindings& bindings) {
    if (is_from_pad(event)) {
        return event.button <= PadButton::right ? all_directions[static_cast<std::size_t>(event.button)]
                                                : Direction::none;
    }
    const auto action = bindings.action_of(event.key);
    if (!action || *action > Action::second_right) return Direction::none;
    return all_directions[static_cast<std::size_t>(*action) % all_directions.size()];
}

void Joysticks::handle(const InputEvent& event, const Bindings& bindings, bool steering, Time now) {
    couch.handle(event);
    const Direction direction = direction_of(event, bindings);
    switch (event.kind) {
        case InputKind::key_down:
        case InputKind::pad_down:
            if (steering && direction != Direction::none) {
                press(player_of(event, bindings), {source_of(event), direction, now});
            }
            break;
        case InputKind::key_up:
        case InputKind::pad_up:
            if (direction == Direction::none) break;
            for (Stick& stick : sticks_) {
                std::erase_if(stick.held, [&](const Press& held) { return held.source == source_of(event); });
            }
            break;
        case InputKind::pointer_down:
            swipe_from_ = {event.x, event.y};
            swiping_ = true;
            break;
        case InputKind::pointer_move:
            swipe_to(event.x, event.y, steering);
            break;
        case InputKind::pointer_up:
            swipe_to(event.x, event.y, steering);
            swiping_ = false;
            break;
        case InputKind::pointer_cancel:
            swiping_ = false;
            break;
        case InputKind::focus_lost:
            release_all();
            swiping_ = false;
            break;
        default:
            break;
    }
}

void Joysticks::latch(Direction direction) {
    sticks_[0] = {};
    sticks_[0].latched = direction;
}

Direction Joysticks::direction(int player, Time now) const {
    const Stick& stick = sticks_[player];
    if (stick.newest.direction != Direction::none && now < stick.newest.time + tap_memory)
        return stick.newest.direction;
    return stick.held.empty() ? stick.latched : stick.held.back().direction;
}

int Joysticks::player_of(const InputEvent& event, const Bindings& bindings) const {
    if (is_from_pad(event)) return couch.player_of(event.pad);
    return couch.player_of(bindings.action_of(event.key) >= Action::second_up ? second_keys : first_keys);
}

std::optional<int> Joysticks::pad_in_hand(int player) const {
    const int source = sticks_[player].newest.source;
    return source >= key_count ? std::optional(source - key_count) : std::nullopt;
}

void Joysticks::press(int player, const Press& press) {
    Stick& stick = sticks_[player];
    if (std::ranges::find(stick.held, press.source, &Press::source) != stick.held.end()) return;  // A repeat.
    stick.held.push_back(press);
    stick.newest = press;
    stick.latched = Direction::none;
}

void Joysticks::swipe_to(float x, float y, bool steering) {
    if (!steering) swipe_from_ = {x, y};
    if (!swiping_) return;
    const float dx = x - swipe_from_[0];
    const float dy = y - swipe_from_[1];
    if (std::hypot(dx, dy) < swipe_pixels) return;
    if (std::abs(dx) > std::abs(dy)) {
        latch(dx < 0 ? Direction::left : Direction::right);
    } else {
        latch(dy < 0 ? Direction::up : Direction::down);
    }
    has_swiped_ = true;
    swipe_from_ = {x, y};  // One drag can take several turns.
}

}  // namespace gobblenet::input
