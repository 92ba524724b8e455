// Players whose clients run `step`: what they are sent, when, and what they make of it.
#include "common/wire/advance.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <gtest/gtest.h>

#include "common/game/queries.hpp"
#include "common/game/team_view.hpp"
#include "common/replay/replay.hpp"
#include "server/match/first_effect.hpp"
#include "tests/support/team_view_check.hpp"
#include "tests/unit/game/table.hpp"
#include "tests/unit/sync/match_rig.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;

// Clients in the first seats, who move their joysticks at random.
class Wanderers {
public:
    Wanderers(const match::MatchPlan& plan, const LinkQuality& link) : rig(plan), states{rig.match.state()} {
        for (const Seat seat : plan.lineup.players) clients.push_back(&rig.add(seat, link));
    }

    void run_tick() {
        for (MatchRig::Client* client : clients) {
            if (random_.chance(5)) client->sync.set_joystick(0, all_directions[random_.below(4)], rig.now);
        }
        rig.run_ticks(1);
        states.push_back(rig.match.state());
    }

    MatchRig rig;
    std::vector<MatchRig::Client*> clients;
    std::vector<State> states;  // The server's, by tick.

private:
    Random random_ = Random::seeded(5);
};

TEST(Advances, LeadToTheServersStatesInEveryGameWhileSeatsChangeHands) {
    for (int index = 0; index < 12; ++index) {
        const GameSettings settings{static_cast<RuleSet>(index % 4), static_cast<Mode>(index / 4), false, true};
        Wanderers game(plan_for(settings, first_seats(3)), {100ms, 20ms, 20});
        const MatchRig::Client& client = *game.clients.front();
        for (Tick tick = 1; tick <= 450; ++tick) {
            constexpr std::array commands{SeatCommand::join, SeatCommand::stand_in, SeatCommand::take_back,
                                          SeatCommand::leave};
            if (tick % 53 == 0) game.rig.match.command(tick % 2 + 2, commands[tick / 106 % 4]);
            game.run_tick();
            const State* confirmed = client.sync.confirmed();
            ASSERT_TRUE(confirmed == nullptr || *confirmed == game.states[confirmed->tick]) << "tick " << tick;
        }
        EXPECT_GT(client.sync.confirmed()->tick, 400);
        EXPECT_EQ(client.sync.stats().rejected_updates, 0);
        EXPECT_TRUE(std::ranges::all_of(client.updates.begin() + 40, client.updates.end(),
                                        [](const std::string& bytes) { return parsed(bytes).has_advance(); }));
    }
}

TEST(Advances, PassAChangeOnBeforeTheNextTickAndNotToItsMaker) {
    MatchRig rig(plan_for({}, seats_of({0, 1})));
    MatchRig::Client& maker = rig.add(0, {});
    MatchRig::Client& other = rig.add(1, {});
    rig.run_ticks(200);
    maker.updates.clear();
    other.updates.clear();
    maker.sync.set_joystick(0, Direction::right, rig.now);
    rig.run_frame();
    EXPECT_EQ(rig.match.state().tick, 200);
    EXPECT_TRUE(maker.updates.empty());
    ASSERT_EQ(other.updates.size(), 1U);
    EXPECT_LT(other.updates.front().size(), 20U);
    rig.run_ticks(3);
    EXPECT_EQ(other.sync.frame(rig.now)->state.actors[0].joystick, Direction::right);
}

TEST(Advances, HoldBackAChangeOnlyWhileItCannotShow) {
    int held_back = 0;
    for (const Mode mode : {Mode::classic, Mode::tag, Mode::royale}) {
        const match::MatchPlan plan = plan_for({.mode = mode, .full_sight = true}, first_seats(5));
        const Rules rules = make_rules(plan.settings);
        Random random = Random::seeded(3);
        State state = new_game(*plan.maze, rules, plan.lineup);
        while (state.tick < 1'000) {
            const std::array change{JoystickChange{random.below(5), state.tick + 1, all_directions[random.below(4)]}};
            const Seat seat = change[0].seat;
            const Tick effect = std::min(match::first_effect_of(change[0], state, *plan.maze), state.tick + 12);
            State with = state;
            State without = state;
            // An event is news of its own, which takes all changes along.
            while (with.tick + 1 < effect) {
                step(with, *plan.maze, rules, next_inputs(with, change));
                step(without, *plan.maze, rules, next_inputs(without));
                if (with.events.count != state.events.count) break;
                ASSERT_EQ(with.actors[seat].position, without.actors[seat].position) << "tick " << with.tick;
            }
            held_back += state.phase == Phase::playing && effect > state.tick + 5 ? 1 : 0;
            step(state, *plan.maze, rules, next_inputs(state, change));
        }
    }
    EXPECT_GT(held_back, 200);
}

TEST(Advances, AreFewWithoutNewsAndConfirmACatchAtOnce) {
    MatchRig rig(plan_for({}, seats_of({0})));
    MatchRig::Client& client = rig.add(0, {});
    while (rig.match.state().phase != Phase::dying) rig.run_ticks(1);
    EXPECT_LT(std::ssize(client.updates), rig.match.state().tick / 8);
    rig.run_ticks(1);
    EXPECT_EQ(client.sync.confirmed()->phase, Phase::dying);
}

TEST(Advances, WaitWhileTheLinkHasNoRoom) {
    Wanderers game(plan_for({.mode = Mode::royale}, first_seats(4)), {});
    MatchRig::Client& client = *game.clients.front();
    MatchRig::Client& spectator = game.rig.add(no_seat, {});
    for (int tick = 0; tick < 200; ++tick) game.run_tick();
    for (MatchRig::Client* held : {&client, &spectator}) {
        held->state.has_room = false;
        held->updates.clear();
    }
    for (int tick = 0; tick < 60; ++tick) game.run_tick();
    EXPECT_TRUE(client.updates.empty() && spectator.updates.empty());
    client.state.has_room = spectator.state.has_room = true;
    game.rig.run_ticks(2);
    EXPECT_TRUE(parsed(client.updates.at(0)).has_advance());
    EXPECT_GT(parsed(spectator.updates.at(0)).base_age(), 0U);
    EXPECT_GE(std::min(client.sync.confirmed()->tick, spectator.sync.confirmed()->tick), 260);
}

TEST(Advances, GiveWayToASnapshotAfterALongSilenceOrAWrongChecksum) {
    for (const bool is_silent : {true, false}) {
        MatchRig rig(plan_for({}, seats_of({0})));
        MatchRig::Client& client = rig.add(0, {});
        rig.run_ticks(200);
        if (is_silent) {
            client.down.set_quality(dead_link);
            rig.run_ticks(longest_advance + 30);
            client.down.set_quality({});
        } else {
            // A turn that the server never made.
            pb::Snapshot forged;
            const Tick start = client.sync.confirmed()->tick;
            forged.mutable_advance()->set_tick(start + 2);
            forged.mutable_advance()->set_span(2);
            forged.mutable_advance()->add_changes(pack_change({0, start + 1, Direction::right}, start));
            client.sync.receive_update(forged.SerializeAsString(), rig.now, {});
        }
        rig.run_ticks(90);
        EXPECT_EQ(client.sync.stats().rejected_updates, is_silent ? 0 : 1);
        EXPECT_TRUE(parsed(client.updates.back()).has_advance());
        while (client.sync.confirmed()->tick != rig.match.state().tick) rig.run_ticks(1);
        EXPECT_TRUE(*client.sync.confirmed() == rig.match.state());
    }
}

// Bots that only wander never ask for a frame, and the server's load is measured with them.
TEST(Advances, AndInputsAreTheSameWhetherOrNotTheClientDraws) {
    const auto traffic = [](bool draws) {
        Wanderers game(plan_for({.mode = Mode::tag}, first_seats(4)), wifi_link);
        MatchRig::Client& client = *game.clients.back();
        for (int tick = 0; tick < 400; ++tick) {
            game.run_tick();
            if (draws) client.sync.frame(game.rig.now);
        }
        return std::pair(client.inputs, client.updates);
    };
    EXPECT_EQ(traffic(true), traffic(false));
}

TEST(Advances, MakeAReplayWithEveryOtherTick) {
    MatchRig rig(plan_for({.mode = Mode::tag}, first_seats(4)));
    for (const Seat seat : {0, 2, 3}) rig.match.set_bot(seat, Skill::normal);
    MatchRig::Client& client = rig.add(1, wifi_link);
    client.sync.keep_replays();
    rig.run_ticks(900);
    const Replay replay(client.sync.replay("Den", {}).value());
    std::size_t snapshots = 0;
    for (int index = 0; index < replay.chunk_count(); ++index) snapshots += replay.chunk(index).snapshots.size();
    EXPECT_GT(replay.last_tick(), 880);
    EXPECT_GE(static_cast<Tick>(snapshots), (replay.last_tick() - replay.first_tick()) / 2 - 3);
}

std::vector<JoystickChange> changes_in(const pb::Advance& advance) {
    std::vector<JoystickChange> changes;
    for (const std::uint32_t packed : advance.changes()) {
        changes.push_back(unpack_change(packed, static_cast<Tick>(advance.tick() - advance.span())));
    }
    return changes;
}

TEST(Advances, TellAGhostNothingOfARunnerWhoIsOutOfItsView) {
    Wanderers game(plan_for({.mode = Mode::tag}, first_seats(6)), far_link);
    const match::Match& match = game.rig.match;
    std::vector<JoystickChange> told;
    for (Tick tick = 1; tick <= 4'000; ++tick) {
        game.run_tick();
        for (Seat seat = 0; seat < 6; ++seat) {
            // It may have been a runner when this tick's first updates left.
            const bool is_ghost = std::ranges::all_of(std::span(game.states).last(2), [&](const State& state) {
                return state.actors[seat].role == Role::ghost;
            });
            for (const std::string& bytes : std::exchange(game.clients[seat]->updates, {})) {
                if (is_ghost) std::ranges::copy(changes_in(parsed(bytes).advance()), std::back_inserter(told));
            }
        }
    }
    const auto is_hidden = [&](Seat seat, Tick tick) {
        const State& state = game.states[tick];
        const Actor& actor = state.actors[seat];
        return actor.role == Role::runner && actor.role_since < tick - 10 &&
               !team_sees(state, match.maze(), match.rules(), actor.position, view_margin_tiles);
    };
    std::erase_if(told, [](const JoystickChange& change) { return change.tick > 4'000; });
    int of_runners = 0;
    for (const JoystickChange& change : told) {
        ASSERT_FALSE(is_hidden(change.seat, change.tick)) << "seat " << change.seat << ", tick " << change.tick;
        of_runners += game.states[change.tick].actors[change.seat].role == Role::runner ? 1 : 0;
    }
    int hidden_changes = 0;
    for (Tick tick = 1; tick <= 4'000; ++tick) {
        for (Seat seat = 0; seat < 6; ++seat) {
            const bool moved = game.states[tick].actors[seat].joystick != game.states[tick - 1].actors[seat].joystick;
            hidden_changes += moved && is_hidden(seat, tick) ? 1 : 0;
        }
    }
    EXPECT_GT(of_runners, 50);
    EXPECT_GT(hidden_changes, 20);
}

TEST(Advances, DoNotEvenTimeAHiddenRunnersChanges) {
    const auto sent_to_ghost = [](bool runner_fidgets) {
        MatchRig rig(plan_for({.mode = Mode::tag}, first_seats(4)));
        MatchRig::Client& runner = rig.add(0, far_link);
        const MatchRig::Client& ghost = rig.add(1, {});
        for (int turn = 0; turn < 15; ++turn) {
            if (runner_fidgets) runner.sync.set_joystick(0, all_directions[turn % 4], rig.now);
            rig.run_ticks(10);
            EXPECT_TRUE(ghost.sync.confirmed()->actors[0].unknown);
        }
        return ghost.updates;
    };
    EXPECT_EQ(sent_to_ghost(true), sent_to_ghost(false));
}

TEST(Advances, ForeseeARefillJustAsFarAsTheGhostsSee) {
    Table table({.mode = Mode::tag}, {.players = first_seats(4)});
    table.run_to(Phase::playing);
    table.state.dots = {};
    table.put(0, {1, 29}, Direction::left);
    table.put_on(1, 0);
    TeamView view;
    State foreseen = view.update(table.state, *table.maze, table.rules);
    step_view(foreseen, *table.maze, table.rules, {}, true);
    table.run();
    ASSERT_EQ(table.events_of(EventKind::maze_refilled).size(), 1U);
    const TileSet seen = view.update(table.state, *table.maze, table.rules).dots;
    EXPECT_GT(seen.count(), 20);
    EXPECT_LE((foreseen.dots ^ seen).count(), 2) << "only where the new runner landed, in truth and by guess";
}

TEST(Advances, KeepAGhostsViewRightInAllThatIsDrawn) {
    for (const RuleSet rule_set : {RuleSet::arcade, RuleSet::retro, RuleSet::adventure, RuleSet::orchard}) {
        MatchRig rig(plan_for({rule_set, Mode::tag}, first_seats(5)));
        for (const Seat seat : {0, 1, 2, 3}) rig.match.set_bot(seat, Skill::normal);
        const MatchRig::Client& client = rig.add(4, {});
        const match::Match& match = rig.match;
        TeamView team;
        int compared = 0;
        for (int tick = 0; tick < 1'200; ++tick) {
            rig.run_ticks(1);
            const State& view = team.update(match.state(), match.maze(), match.rules());
            const State& seen = *client.sync.confirmed();
            if (seen.tick != view.tick || view.actors[4].role != Role::ghost) continue;
            ++compared;
            ASSERT_TRUE(agrees_with_team_view(seen, view, match.maze(), match.rules())) << "tick " << view.tick;
        }
        EXPECT_GT(compared, 100);
        EXPECT_EQ(client.sync.stats().rejected_updates, 0);
    }
}

}  // namespace
}  // namespace gobblenet
