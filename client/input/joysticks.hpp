// The joysticks of the people at this computer, worked by keys, gamepads and swipes.
#pragma once

#include <array>
#include <vector>

#include "client/input/couch.hpp"
#include "common/maze/geometry.hpp"
#include "common/net/time.hpp"

namespace gobblenet::input {

inline constexpr auto tap_memory = std::chrono::milliseconds(250);
inline constexpr float swipe_pixels = 15;  // CSS pixels.

// The direction that a steering key or a gamepad stands for; `none` for any other event.
Direction direction_of(const InputEvent& event, const Bindings& bindings);

// Only events count: nothing here asks what is held, so keys pressed in another window never steer.
class Joysticks {
public:
    // Give it every event. While `steering` is false, as under a menu, only releases count.
    void handle(const InputEvent& event, const Bindings& bindings, bool steering, Time now);

    // A finger cannot hold a key, so a swipe or an on-screen button lasts until player 0 next steers.
    void latch(Direction direction);

    // A pointer that is down swipes, wherever it is, unless it has just gone down on a button.
    void cancel_swipe() { swiping_ = false; }
    bool has_swiped() const { return has_swiped_; }  // Ever.

    // A thumb that is still down steers again as soon as it moves.
    void release_all() { sticks_ = {}; }

    // The newest press wins while it is held, and for tap_memory at least. Then an older key that is still held counts.
    Direction direction(int player, Time now) const;

    std::optional<int> pad_in_hand(int player) const;  // If they last steered with one.

    Couch couch;

private:
    struct Press {
        int source = 0;
        Direction direction = Direction::none;
        Time time;
    };

    struct Stick {
        std::vector<Press> held;  // Oldest first.
        Press newest;
        Direction latched = Direction::none;
    };

    int player_of(const InputEvent& event, const Bindings& bindings) const;
    void press(int player, const Press& press);
    void swipe_to(float x, float y, bool steering);

    std::array<Stick, max_local_players> sticks_;
    std::array<float, 2> swipe_from_{};
    bool swiping_ = false;
    bool has_swiped_ = false;
};

}  // namespace gobblenet::input
