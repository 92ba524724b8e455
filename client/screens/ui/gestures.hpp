// What a finger does to a page: it taps, or it drags something that scrolls, which then glides on.
#pragma once

#include <optional>

#include "client/input/input_event.hpp"
#include "client/screens/ui/layout.hpp"

namespace gobblenet::screens {

class Finger {
public:
    // Give it every event. True if this one lifts a finger that has stayed where it landed.
    bool follow(const input::InputEvent& event);

    bool is_down() const { return down_; }
    bool is_resting() const { return down_ && !strayed_; }
    bool is_sliding() const { return down_ && strayed_ && sideways_; }
    Vec landed() const { return landed_; }
    std::optional<Vec> dragged_to() const { return down_ && strayed_ ? std::optional(last_) : std::nullopt; }
    float drag() const { return drag_; }  // How far down the last event dragged it.

private:
    Vec landed_;
    Vec last_;
    float drag_ = 0;
    bool down_ = false;
    bool strayed_ = false;
    bool sideways_ = false;  // As it set off.
};

// How far the contents of an area have been moved up.
class Scroll {
public:
    float offset() const { return offset_; }
    float range() const { return range_; }
    void set_range(float range);

    void move(float by);
    void drag(float by);
    void stop() { speed_ = 0; }
    void reveal(const Rect& part, const Rect& view);

    // Once a frame. It measures a drag's speed while `held`, and glides on at that speed afterwards.
    void advance(float seconds, bool held);

private:
    float offset_ = 0;
    float range_ = 0;
    float dragged_ = 0;
    float speed_ = 0;
};

}  // namespace gobblenet::screens
