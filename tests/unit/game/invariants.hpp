// Long seeded games, checked on every tick.
#pragma once

#include <array>
#include <string>

#include "common/bot/bot.hpp"
#include "tests/unit/game/table.hpp"

namespace gobblenet {

// Plays each player's seat with a bot.
class BotHands {
public:
    BotHands(Skill skill, std::uint64_t seed);
    void steer(Table& table);

private:
    std::vector<Bot> bots_;
};

// Returns the first fault that it finds, or nothing.
class InvariantWatch {
public:
    std::string check(const Table& table);

private:
    struct Progress {
        Pixel position;
        Tick still_for = 0;
        Tick homeless_for = 0;
    };

    std::array<Progress, max_seats> progress_{};
};

// Generates a maze from the seed, and plays on it by rules and a mode that the seed also picks, with players coming
// and going. Returns the first fault, or nothing.
std::string find_fault_on_generated_maze(std::uint64_t seed);

}  // namespace gobblenet
