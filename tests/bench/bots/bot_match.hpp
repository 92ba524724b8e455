// A match between computer players, with no network.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "common/bot/bot.hpp"
#include "common/game/step.hpp"
#include "common/game/team_view.hpp"

namespace gobblenet {

// Anything that answers as Bot::steer does.
using Player = std::function<Direction(const State&, const Maze&, const Rules&, Seat)>;

using Entrants = std::array<Entrant, max_seats>;

Player bot_player(Skill skill, std::uint64_t seed);

// One bot for each skill, in that order of seats.
std::vector<Player> bot_players(const std::vector<Skill>& skills, std::uint64_t seed);

class BotMatch {
public:
    // Players sit from seat 0 on; an empty one leaves its seat free. With no maze, it is the rules' own.
    // They count as people, whose place they take in a measurement, unless `entrants` says otherwise.
    BotMatch(const GameSettings& settings, std::vector<Player> players, std::uint64_t seed,
             std::shared_ptr<const Maze> maze = nullptr, int level = 1, const Entrants& entrants = {});

    void tick();

    // Plays until the match is over or `stop` says so, and shows `watch` each event.
    void play(const std::function<bool(const State&)>& stop, const std::function<void(const Event&)>& watch = {});

    const State& state() const { return state_; }
    const Maze& maze() const { return *maze_; }
    const Rules& rules() const { return rules_; }

private:
    Rules rules_;
    std::shared_ptr<const Maze> maze_;
    std::vector<Player> players_;
    std::uint64_t seed_;
    State state_;
    TeamView team_view_{0};  // As on the server, ghost bots get no margin.
};

}  // namespace gobblenet
