// A beam search over a runner's routes: at each length only the most promising few are extended, so the work is bounded
// by the talent's depth times its width on any maze.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "common/bot/distance_map.hpp"
#include "common/bot/runner/forecast.hpp"
#include "common/bot/runner/route.hpp"
#include "common/bot/runner/valuation.hpp"

namespace gobblenet::inline bot {

struct Plan {
    Route route;
    float quiet_for = 0;  // How many ticks of it pass before it may meet anyone, or takes an energizer.
};

class RouteSearch {
public:
    struct Question {
        const Situation& situation;
        const RunnerTalent& talent;
        const Valuation& valuation;
        const Forecast& forecast;
        const DistanceMap& to_goal;
    };

    // The route is empty if the runner cannot move at all.
    Plan best_plan(const Question& question);

private:
    // Two tiles share a bit only if they are at least 23 steps apart.
    static constexpr std::size_t trodden_bits = 265;
    static std::size_t trodden_bit(Tile tile) { return (tile.x + max_hidden_columns + 23 * tile.y) % trodden_bits; }

    // A route, as it enters its last tile.
    struct Node {
        Tile tile;
        int index = 0;
        Direction heading = Direction::none;
        Item meal = Item::none;
        std::uint8_t goals = 0;
        SeatSet eaten{};
        float time = 0;
        float powered_until = 0;
        float exposure = 0;  // How long it has been in the storm.
        float stir = 0;      // The chances of all that it may meet, added up.
        float quiet_for = 0;
        float value = 0;
        float promise = 0;  // The value, less the cost of the way still to go to a first goal.
        float hope = 1;     // What a gain from here on counts for: it is later, and the runner may not live to see it.
        float dread = 1;    // The same for a loss. It fades faster, since far dangers can be planned around later.
        std::bitset<trodden_bits> trodden{};
        std::array<Direction, Route::max_length> ways{};
    };

    static Ways ways_from(const Question& question, const Node& node);
    static void collect(const Question& question, Node& node, bool forestalled);
    static void extend(const Question& question, const Pace& pace, Node& node, int length, Direction way);
    void drop_twins();
    void keep_best(int width);
    void drop(Node& node);

    std::vector<Node> beam_;  // The routes of one length.
    // By tile and way in: the route in the beam that was last seen to enter there. Stale entries do no harm.
    std::vector<std::uint8_t> holders_;
};

}  // namespace gobblenet::inline bot
