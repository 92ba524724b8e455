#include "client/screens/ui/gestures.hpp"

#include <cmath>
#include <utility>

namespace gobblenet::screens {

bool Finger::follow(const input::InputEvent& event) {
    using enum input::InputKind;
    constexpr float tap_slop = 10;
    const Vec place{event.x, event.y};
    drag_ = 0;
    if (event.kind == pointer_cancel || event.kind == focus_lost) down_ = false;
    if (!event.touch) return false;
    if (event.kind == pointer_down) {
        landed_ = last_ = place;
        down_ = true;
        strayed_ = false;
    }
    if (!down_) return false;
    if (!strayed_) sideways_ = std::abs(place.x - landed_.x) > std::abs(place.y - landed_.y);
    strayed_ |= (place - landed_).length() > tap_slop;
    if (strayed_) drag_ = place.y - std::exchange(last_, place).y;
    down_ = event.kind != pointer_up;
    return !down_ && !strayed_;
}

void Scroll::set_range(float range) {
    range_ = std::max(0.F, range);
    move(0);
}

void Scroll::move(float by) {
    offset_ = std::clamp(offset_ + by, 0.F, range_);
}

void Scroll::drag(float by) {
    move(by);
    dragged_ += by;
}

void Scroll::reveal(const Rect& part, const Rect& view) {
    move(std::min(0.F, part.y - view.y) + std::max(0.F, part.bottom() - view.bottom()));
}

void Scroll::advance(float seconds, bool held) {
    if (seconds < 0.002F) return;  // An extra frame, made for an event.
    if (held) {
        speed_ = (speed_ + std::exchange(dragged_, 0) / seconds) / 2;
    } else {
        dragged_ = 0;
        speed_ = std::abs(speed_) < 20 ? 0 : speed_ * std::exp(-4 * seconds);
        move(speed_ * seconds);
    }
}

}  // namespace gobblenet::screens
