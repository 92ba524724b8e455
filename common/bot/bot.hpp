// Computer players. A bot only moves a joystick: it is given a state and answers with a direction.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

#include "common/game/state.hpp"

namespace gobblenet::inline bot {

enum class Skill : std::uint8_t { wander, easy, normal, hard };
inline constexpr std::array<std::string_view, 4> skill_names{"wander", "easy", "normal", "hard"};

class Bot {
public:
    Bot(Skill skill, std::uint64_t seed);
    Bot(Bot&& other) noexcept;
    Bot& operator=(Bot&& other) noexcept;
    ~Bot();

    // The joystick for the tick after `state`, in whichever role the seat has. Where sight is limited, a ghost must be
    // given its team's view.
    Direction steer(const State& state, const Maze& maze, const Rules& rules, Seat seat);

private:
    struct Mind;
    std::unique_ptr<Mind> mind_;
};

}  // namespace gobblenet::inline bot
