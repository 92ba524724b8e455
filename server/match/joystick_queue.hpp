#pragma once

#include <span>
#include <vector>

#include "common/game/rules.hpp"

namespace gobblenet::match {

// One seat's joystick: its position, and the changes that wait for their tick. With none waiting it stays as it is.
class JoystickQueue {
public:
    struct Change {
        Tick tick = 0;
        Direction direction = Direction::none;
    };

    // A change that is already late applies on the next tick.
    void add(Change change);

    Direction advance_to(Tick tick);
    std::span<const Change> waiting() const { return waiting_; }

private:
    Direction direction_ = Direction::none;
    std::vector<Change> waiting_;
};

}  // namespace gobblenet::match
