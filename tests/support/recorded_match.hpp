#pragma once

#include <string>
#include <vector>

#include "common/maze/builtin.hpp"
#include "common/replay/replay_writer.hpp"
#include "server/match/match.hpp"

namespace gobblenet {

// A server's match between bots.
struct BotGame {
    BotGame(const GameSettings& settings, int players, int level = 1, Skill skill = Skill::normal)
        : plan{.settings = settings,
               .maze = builtin_maze(make_rules(settings).default_maze),
               .lineup = {.players = {static_cast<std::uint16_t>((1 << players) - 1)}, .seed = 7, .level = level}},
          match(plan) {
        for (Seat seat = 0; seat < players; ++seat) {
            match.set_bot(seat, skill);
            roster[seat] = {"Bot " + std::to_string(seat), seat, true};
        }
    }

    bool is_over() const { return match.state().phase == Phase::over; }

    match::MatchPlan plan;
    match::Match match;
    Roster roster;
};

struct RecordedMatch {
    std::string file;
    std::vector<State> states;  // The server's, by tick.
};

inline RecordedMatch record_match(BotGame& game, Tick most_ticks) {
    RecordedMatch recorded{{}, {game.match.state()}};
    ReplayBuffer buffer;
    while (game.match.state().tick < most_ticks && !game.is_over()) {
        game.match.tick();
        recorded.states.push_back(game.match.state());
        buffer.writer().add(game.match.state(), game.match.maze(), game.roster);
    }
    recorded.file =
        buffer.file({game.plan.settings, "Den", std::chrono::sys_seconds(std::chrono::seconds(1'933'180'200))});
    return recorded;
}

inline RecordedMatch record_match(const GameSettings& settings, int players, Tick most_ticks) {
    BotGame game(settings, players);
    return record_match(game, most_ticks);
}

}  // namespace gobblenet
