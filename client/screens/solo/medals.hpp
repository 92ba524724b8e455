// The scores to beat in a daily maze: the worst, the middle and the best of nine games by bots.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "client/view/canvas/colour.hpp"
#include "common/bot/bot.hpp"
#include "common/game/step.hpp"
#include "common/lobby/daily_game.hpp"

namespace gobblenet::screens {

using Medals = std::array<int, 3>;  // Lowest first.
inline constexpr std::array medal_names{"bronze", "silver", "gold"};

view::Colour colour_of_medal(std::size_t medal);
std::size_t medals_won(const Medals& medals, int score);

// "Silver! 340 more for gold."
std::string describe_medal(const Medals& medals, int score);

// The bots play a little at a time, so that no frame waits for them.
class MedalTrial {
public:
    explicit MedalTrial(const std::string& daily_name);

    const Maze& maze() const { return maze_; }
    std::optional<Medals> advance(int ticks);  // Empty until all have finished.

private:
    struct Run {
        Bot bot;
        State state;
    };

    Maze maze_;
    Rules rules_ = make_rules(daily_game);
    std::vector<Run> runs_;
};

}  // namespace gobblenet::screens
