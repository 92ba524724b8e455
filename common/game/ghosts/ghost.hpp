// Ghosts in the corridors, steered by the computer or by a joystick.
#pragma once

#include "common/game/ghosts/steering.hpp"
#include "common/game/world.hpp"

namespace gobblenet::inline game {

// Decisions asked for during a tick. They are made at its end, in the order asked.
class Decisions {
public:
    void ask(Seat seat, Mood mood) { asked_[count_++] = {static_cast<std::uint8_t>(seat), mood}; }
    void resolve(World& world) const;

private:
    struct Question {
        std::uint8_t seat;
        Mood mood;
    };

    // A ghost moves at most twice in a half-step: once as eyes, and once more if it revives where there is no house.
    std::array<Question, std::size_t{4} * max_seats> asked_{};
    int count_ = 0;
};

// One half-step each.
void move_eyes(World& world, Decisions& decisions);
void move_roaming_ghosts(World& world, Decisions& decisions);

// Passes a ghost between the computer and a joystick, wherever it is.
void set_control(Actor& actor, Control control);

}  // namespace gobblenet::inline game
