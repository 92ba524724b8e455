#include "client/screens/menus/demo.hpp"

#include "common/maze/builtin.hpp"
#include "common/net/identity.hpp"

namespace gobblenet::screens {
namespace {

struct Feature {
    RuleSet rule_set;
    int level;
    int runners;
};

constexpr std::array programme{Feature{RuleSet::arcade, 1, 2}, Feature{RuleSet::adventure, 2, 1},
                               Feature{RuleSet::adventure, 1, 3}, Feature{RuleSet::adventure, 3, 2}};

}  // namespace

Demo::Demo()
    : game_([this](Seat seat, const Frame& frame) {
          return bots_[seat].steer(frame.state, *frame.maze, frame.rules, seat);
      }) {}

const Frame& Demo::frame(double seconds) {
    if (game_.has_ended()) start_next_game();
    return game_.advance_to(seconds);
}

void Demo::start_next_game() {
    const Feature& feature = programme[game_.frame().match % programme.size()];
    Lineup lineup{.players = {}, .seed = secure_random(), .level = feature.level};
    Roster roster;
    bots_.clear();
    for (Seat seat = 0; seat < feature.runners; ++seat) {
        lineup.players.insert(seat);
        roster[seat] = {"Bot", seat, true};
        bots_.emplace_back(Skill::normal, lineup.seed + seat);
    }
    const Rules rules = make_rules({.rule_set = feature.rule_set});
    game_.start(builtin_maze(rules.default_maze), rules, lineup, roster);
}

}  // namespace gobblenet::screens
