#include "server/match/joystick_queue.hpp"

namespace gobblenet::match {

void JoystickQueue::add(Change change) {
    // The newest change has the last word, also after the client's clock has jumped back. This bounds the queue too.
    while (!waiting_.empty() && waiting_.back().tick >= change.tick) waiting_.pop_back();
    waiting_.push_back(change);
}

Direction JoystickQueue::advance_to(Tick tick) {
    auto change = waiting_.begin();
    for (; change != waiting_.end() && change->tick <= tick; ++change) direction_ = change->direction;
    waiting_.erase(waiting_.begin(), change);
    return direction_;
}

}  // namespace gobblenet::match
