// The joysticks of the one or two people at this computer, worked by keys, gamepads and swipes.
#pragma once

#include <array>
#include <set>
#include <vector>

#include "client/input/input_event.hpp"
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
    // Alone, every key and pad steers player 0. Together, each has a set of keys; a single pad goes to player 1 and
    // two pads go one to each.
    void set_two_players(bool two) { two_players_ = two; }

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

    std::array<Stick, 2> sticks_;
    std::set<int> pads_;
    std::array<float, 2> swipe_from_{};
    bool swiping_ = false;
    bool has_swiped_ = false;
    bool two_players_ = false;
};

}  // namespace gobblenet::input
