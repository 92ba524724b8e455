#include "client/screens/menus/demo.hpp"

#include <algorithm>

#include "client/sync/blend.hpp"
#include "common/game/step.hpp"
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

const Frame& Demo::frame(double seconds) {
    if (!frame_.maze || frame_.state.phase == Phase::over || frame_.state.phase == Phase::cleared) start_next_game();
    ticks_due_ += std::min(seconds - last_seconds_, 0.25) * ticks_per_second;
    last_seconds_ = seconds;

    const int first_event = frame_.state.events.count;
    while (ticks_due_ >= 1) {
        advance();
        ticks_due_ -= 1;
    }
    frame_.events.clear();
    frame_.state.events.for_each_since(first_event, [&](const Event& event) { frame_.events.push_back(event); });
    frame_.tick = previous_.tick + ticks_due_;
    frame_.positions = sync::blend_positions(*frame_.maze, frame_.state, previous_, 1 - ticks_due_);
    return frame_;
}

void Demo::start_next_game() {
    const Feature& feature = programme[frame_.match++ % programme.size()];
    Lineup lineup{.players = {}, .seed = secure_random(), .level = feature.level};
    Roster roster;
    bots_.clear();
    for (Seat seat = 0; seat < feature.runners; ++seat) {
        lineup.players.insert(seat);
        roster[seat] = {"Bot", seat, true};
        bots_.emplace_back(Skill::normal, lineup.seed + seat);
    }
    frame_.rules = make_rules({.rule_set = feature.rule_set});
    frame_.maze = builtin_maze(frame_.rules.default_maze);
    frame_.roster = std::make_shared<const Roster>(roster);
    frame_.state = new_game(*frame_.maze, frame_.rules, lineup);
    while (frame_.state.phase == Phase::ready) advance();
}

void Demo::advance() {
    Inputs inputs;
    for (Seat seat = 0; seat < std::ssize(bots_); ++seat) {
        inputs.joysticks[seat] = bots_[seat].steer(frame_.state, *frame_.maze, frame_.rules, seat);
    }
    previous_ = frame_.state;
    step(frame_.state, *frame_.maze, frame_.rules, inputs);
}

}  // namespace gobblenet::screens
