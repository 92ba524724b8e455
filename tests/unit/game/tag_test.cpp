#include <algorithm>

#include <gtest/gtest.h>

#include "common/game/ghosts/haste.hpp"
#include "common/game/team_view.hpp"
#include "common/wire/snapshot_wire.hpp"
#include "tests/unit/game/table.hpp"

namespace gobblenet {
namespace {

using Seats = std::vector<Seat>;

// All but the people are programs, who are owed no run.
Table playing_tag(int players, GameSettings settings = {}, SeatSet people = {}) {
    settings.mode = Mode::tag;
    Lineup lineup{.players = first_seats(players)};
    for (const Seat seat : lineup.players - people) lineup.entrants[seat].program = true;
    Table table(settings, lineup);
    table.inputs.entrants.fill({.program = true});
    table.run_to(Phase::playing);
    return table;
}

void catch_by(Table& table, Seat ghost, Seat runner) {
    table.put_on(ghost, runner);
    table.run();
}

TEST(Tag, HasOneRunnerForEveryFourPlayersAndThreeGhostsARunner) {
    for (int players = 2; players <= 16; ++players) {
        const Table table = playing_tag(players);
        const int runners = (players + 3) / 4;
        EXPECT_EQ(count_role(table.state, Role::runner), runners);
        EXPECT_EQ(count_role(table.state, Role::ghost), 3 * runners);
    }
}

TEST(Tag, RotatesTheFirstRunners) {
    EXPECT_EQ(Table({.mode = Mode::tag}, {.players = seats_of({1, 4, 6}), .rotation = 4}).seats_in(Role::runner),
              Seats{4});
    EXPECT_EQ(Table({.mode = Mode::tag}, {.players = first_seats(5), .rotation = 4}).seats_in(Role::runner),
              (Seats{0, 4}));
}

TEST(Tag, ACatchSwapsRolesAndMovesUpTo1600Points) {
    for (const auto& [score, taken] : {std::pair{5'000, 1'600}, std::pair{300, 300}}) {
        Table table = playing_tag(4);
        table.state.dots = {};
        table.actor(0).score = score;
        catch_by(table, 2, 0);
        EXPECT_EQ(table.seats_in(Role::runner), Seats{2});
        EXPECT_EQ(table.actor(0).score, score - taken);
        EXPECT_EQ(table.actor(2).score, taken);
        EXPECT_EQ(table.maze->cell(tile_of(table.actor(0).position)).terrain, Terrain::house);
        EXPECT_FALSE(team_sees(table.state, *table.maze, table.rules, table.actor(2).position, 4));
        EXPECT_TRUE(is_protected(table.state, table.actor(0)) && is_protected(table.state, table.actor(2)));
    }
}

TEST(Tag, AComputersCatchCostsTheSameAndPromotesWhoeverHasWaitedLongest) {
    Table table = playing_tag(3);
    table.state.dots = {};
    table.actor(0).score = 2'000;
    for (const auto& [runner, heir] : {std::pair{0, 1}, std::pair{1, 2}, std::pair{2, 0}}) {
        catch_by(table, 3, runner);
        EXPECT_EQ(table.seats_in(Role::runner), Seats{heir});
    }
    EXPECT_EQ(table.actor(0).score, 400);
    EXPECT_EQ(table.actor(1).score, 0);
}

TEST(Tag, TheNearerOfTwoCatchersCounts) {
    for (const Seat nearer : {1, 3}) {
        Table table = playing_tag(4);
        table.put_on(1, 0);
        table.put_on(3, 0);
        table.actor(4 - nearer).position.x += 2;
        table.run();
        EXPECT_EQ(table.seats_in(Role::runner), Seats{nearer});
    }
}

TEST(Tag, ARunEndsAfterSixtySecondsAtNoCost) {
    Table table = playing_tag(4);
    table.shield(Role::runner);
    table.actor(0).score = 3'000;
    EXPECT_EQ(table.run_until([&] { return table.actor(0).role == Role::ghost; }, 4'000), tag::longest_run - 1);
    EXPECT_GE(table.actor(0).score, 3'000);
    EXPECT_EQ(table.seats_in(Role::runner), Seats{1});
}

TEST(Tag, AdjustsTheNumberOfRunnersAtTheNextSwapOrWhenOneLeaves) {
    Table table = playing_tag(4);
    table.command(4, SeatCommand::join);
    EXPECT_EQ(table.seats_in(Role::runner), Seats{0});
    catch_by(table, 3, 0);
    EXPECT_EQ(table.seats_in(Role::runner), (Seats{1, 3}));
    EXPECT_EQ(count_role(table.state, Role::ghost), 6);
    table.command(3, SeatCommand::leave);
    EXPECT_EQ(table.seats_in(Role::runner), Seats{1});
    table.command(1, SeatCommand::leave);
    EXPECT_EQ(table.seats_in(Role::runner), Seats{2});
    EXPECT_EQ(count_role(table.state, Role::ghost), 3);
}

TEST(Tag, ClearingTheMazePaysABonusAndRefillsItOnLevelOneWithEveryRuleSet) {
    for (const auto& [rule_set, points] : {std::pair{RuleSet::arcade, 1'210}, std::pair{RuleSet::retro, 1'015},
                                           std::pair{RuleSet::adventure, 1'210}, std::pair{RuleSet::orchard, 435}}) {
        Table table = playing_tag(4, {rule_set});
        Tile dot;
        table.maze->dots().for_each([&](Tile tile) { dot = tile; });
        table.actor(0).score = 0;
        table.leave_only({dot});
        table.feed(0, dot);
        EXPECT_EQ(table.actor(0).score, points);
        EXPECT_EQ(table.state.dots & table.maze->energizers(), table.maze->energizers());
        EXPECT_EQ(table.state.phase, Phase::playing);
        EXPECT_EQ(table.state.level, 1);
        table.feed_energizer(0);
        EXPECT_GT(table.state.fright_left, 0);
    }
}

TEST(Tag, IsWonAtTheTargetScore) {
    for (const int target : tag_target_scores) {
        Table table = playing_tag(4, {.target_score = target});
        table.actor(0).score = target - 20;
        table.feed(0, {1, 1});
        EXPECT_EQ(table.state.phase, Phase::playing);
        table.feed(0, {5, 1});
        EXPECT_EQ(table.state.phase, Phase::over);
        EXPECT_EQ(table.state.winners, seats_of({0}));
    }
}

TEST(Tag, GoesToTheLeaderAfterSixMinutesOrToSuddenDeathAndThenIsShared) {
    for (const int tie_broken_after : {0, 600, 1'800}) {
        Table table = playing_tag(4);
        const Tick ticks = table.run_until(
            [&] {
                const Tick overtime = table.state.tick - table.state.phase_since - 6 * 60 * ticks_per_second;
                const bool tied = overtime + 1 < tie_broken_after || tie_broken_after == 1'800;
                table.shield(Role::runner);
                table.state.dots = {};
                table.state.fruit_until = 0;
                for (Seat seat = 0; seat < 4; ++seat)
                    table.actor(seat).score = seat == 1 || (seat == 2 && tied) ? 900 : 0;
                return table.state.phase == Phase::over;
            },
            30'000);
        EXPECT_EQ(ticks, 6 * 60 * ticks_per_second + tie_broken_after);
        EXPECT_EQ(table.state.winners, tie_broken_after == 1'800 ? seats_of({1, 2}) : seats_of({1}));
    }
}

TEST(Tag, PeopleRunBeforePrograms) {
    EXPECT_EQ(playing_tag(8, {}, seats_of({5, 7})).seats_in(Role::runner), (Seats{5, 7}));
    EXPECT_EQ(playing_tag(8, {}, seats_of({6})).seats_in(Role::runner), (Seats{0, 6}));
}

TEST(Tag, EveryPersonRunsOnceBeforeACatcherGetsTheRoleByRight) {
    Table table = playing_tag(4, {}, seats_of({1, 2, 3}));
    table.state.dots = {};
    table.actor(1).score = 500;
    catch_by(table, 0, 1);
    EXPECT_EQ(table.seats_in(Role::runner), Seats{2});
    EXPECT_EQ(table.actor(0).score, 500);
    catch_by(table, 1, 2);
    EXPECT_EQ(table.seats_in(Role::runner), Seats{3});
    EXPECT_EQ(table.events_of(EventKind::became_runner).back().value, 1);
    catch_by(table, 0, 3);
    EXPECT_EQ(table.seats_in(Role::runner), Seats{0});
}

TEST(Tag, EachPersonsFirstRunStartsOnAFullMazeAndNoOtherRunDoes) {
    Table table = playing_tag(4, {}, seats_of({0, 1, 2}));
    const TileSet full = table.maze->dots() | table.maze->energizers();
    const auto next_run_finds = [&](Seat runner) {
        table.state.dots = {};
        catch_by(table, 3, runner);
        return table.state.dots;
    };
    // The new runner may already have eaten the dot that it landed on.
    EXPECT_LE((next_run_finds(0) ^ full).count(), 1);
    EXPECT_LE((next_run_finds(1) ^ full).count(), 1);
    EXPECT_EQ(next_run_finds(2), TileSet{});
    EXPECT_EQ(table.events_of(EventKind::maze_refilled).size(), 2U);
}

TEST(Tag, AmongManyRunnersEverySecondFirstRunStartsOnAFullMaze) {
    Table table = playing_tag(16, {}, first_seats(16));
    for (Seat runner = 0; runner < 12; ++runner) {
        table.actor(runner).role_since = -tag::longest_run;
        table.state.life_began = -tag::longest_run;
        table.shield(Role::runner);
        table.run();
    }
    EXPECT_EQ(table.events_of(EventKind::became_runner).size(), 12U);
    EXPECT_EQ(table.events_of(EventKind::maze_refilled).size(), 6U);
}

TEST(Tag, RunnersWhoOpenAMatchTogetherMeetFasterGhostsThanAsManyFreshOnesLater) {
    Table table = playing_tag(16);
    EXPECT_EQ(team_haste(table.state, table.rules), -1);
    table.shield(Role::runner);
    table.run(ticks_per_second);
    for (const Seat runner : table.seats_in(Role::runner)) table.actor(runner).role_since = table.state.tick;
    EXPECT_EQ(team_haste(table.state, table.rules), -tag::greatest_haste);
}

TEST(Tag, NobodyWinsUntilEveryPersonHasHadARun) {
    Table table = playing_tag(4, {}, seats_of({0, 1, 2}));
    table.actor(0).score = 10'000;
    table.run();
    for (const Seat person : {1, 2}) {
        EXPECT_TRUE(is_waiting_for_turns(table.state, table.rules));
        ASSERT_EQ(table.seats_in(Role::runner), Seats{person});
        catch_by(table, 3, person);
    }
    EXPECT_EQ(table.state.phase, Phase::over);
    EXPECT_EQ(table.state.winners, seats_of({0}));
}

TEST(Tag, TheClockWaitsForALatecomerButNotForSomeoneWhoIsAwayOrComesAfterIt) {
    Table table = playing_tag(3, {}, seats_of({0, 1}));
    table.inputs.entrants = {};
    table.actor(2).score = 5'000;
    table.command(1, SeatCommand::stand_in);
    catch_by(table, 2, 0);
    table.command(3, SeatCommand::join);
    table.state.phase_ends = table.state.tick + 1;
    table.run();
    ASSERT_EQ(table.seats_in(Role::runner), Seats{3});
    table.command(5, SeatCommand::join);
    catch_by(table, 0, 3);
    EXPECT_EQ(table.state.phase, Phase::over);
}

TEST(Tag, ARunnerNearTheTargetSetsOffOneAlarmThatEndsWithTheRun) {
    Table table = playing_tag(4);
    TeamView view;
    table.actor(0).score = 8'490;
    table.feed(0, {1, 29});
    table.run(30);
    const State& seen = view.update(table.state, *table.maze, table.rules);
    ASSERT_EQ(table.events_of(EventKind::alarm).size(), 1U);
    EXPECT_EQ(seen.alarm, seats_of({0}));
    EXPECT_TRUE(seen.actors[0].unknown);
    seen.events.for_each_since(0, [](const Event& event) { EXPECT_EQ(event.position, Pixel{}); });
    catch_by(table, 1, 0);
    EXPECT_TRUE(table.state.alarm.empty());
}

TEST(Tag, PowerFrightensOnlyTheGhostsThatComeNearAndEachOnlyOnce) {
    Table table = playing_tag(8);
    table.feed_energizer(0);
    const Tick power_ends = table.actor(0).powered_until;
    EXPECT_EQ(power_ends - table.state.tick, 4 * ticks_per_second);
    table.put(0, {1, 29}, Direction::down);
    table.put(2, {8, 29}, Direction::left);
    table.run();
    EXPECT_FALSE(table.actor(2).blue);
    table.run_until([&] { return table.actor(2).blue; }, 60);
    EXPECT_NEAR(table.actor(2).position.x - table.actor(0).position.x, 5 * tile_size, 1);
    EXPECT_EQ(std::ranges::count(table.state.actors, true, &Actor::blue), 1);

    Table revived = table;
    revived.actor(2).blue = false;
    revived.run();
    EXPECT_FALSE(revived.actor(2).blue);

    table.shield(Role::runner);
    table.run_until([&] { return !table.actor(2).blue; });
    EXPECT_EQ(table.state.tick, power_ends);
}

TEST(Tag, GhostsStartARunSlowerThanUsualAndEndItFaster) {
    Table table = playing_tag(4);
    table.shield(Role::runner);
    table.state.dots = {};
    const auto pace = [&] {
        table.put(1, {1, 5}, Direction::right);
        table.run(ticks_per_second);
        return (table.actor(1).position.x - 11) / pace_of(table.rules.level(1).ghost);
    };
    EXPECT_NEAR(pace(), 0.77, 0.05);
    table.run(45 * ticks_per_second);
    EXPECT_NEAR(pace(), 1.46, 0.05);
}

TEST(Tag, FruitComesEveryTwentySecondsAndWidensAGhostsSightForTen) {
    Table table = playing_tag(4);
    table.shield(Role::runner);
    table.run_until([&] { return table.state.fruit_until != 0; });
    table.put(1, {13, 17}, Direction::right);
    table.inputs.joysticks[1] = Direction::right;
    table.run_until([&] { return table.state.fruit_until == 0; }, 10);
    EXPECT_EQ(table.run_until([&] {
        return sight_radius(table.state, table.rules, table.actor(1)) == tag::sight_tiles * tile_size;
    }),
              10 * ticks_per_second);
    table.run(12 * ticks_per_second);
    const std::vector<Event> fruit = table.events_of(EventKind::fruit_appeared);
    EXPECT_EQ(fruit.at(1).tick - fruit.at(0).tick, 20 * ticks_per_second);
}

TEST(Tag, ComputerGhostsHuntOnlyWhatTheTeamSees) {
    for (const bool full_sight : {false, true}) {
        Table table = playing_tag(2, {.full_sight = full_sight});
        table.state.wave = 1;
        table.ghost(0).control = Control::stand_in;
        table.put(0, {1, 29}, Direction::left);
        const Tile corner = table.maze->plan().scatter_targets[0];
        EXPECT_EQ(ghost_target(table.state, *table.maze, table.rules, 1), (full_sight ? Tile{1, 29} : corner));
        table.put(3, {1 + tag::sight_tiles, 29}, Direction::left);
        EXPECT_EQ(ghost_target(table.state, *table.maze, table.rules, 1), (Tile{1, 29}));
    }
}

std::string bytes_for_ghosts(TeamView& view, const Table& table) {
    pb::Snapshot message;
    encode_snapshot({.state = view.update(table.state, *table.maze, table.rules), .upcoming = {}}, nullptr, message);
    return message.SerializeAsString();
}

TEST(TeamView, IsTheSameBytesWhereverAHiddenRunnerGoesAndWhateverItEats) {
    Table left = playing_tag(4);
    Table right = left;
    right.state.random.state += 12'345;
    left.put(0, {6, 29}, Direction::left);
    right.put(0, {15, 29}, Direction::right);
    right.inputs.joysticks[0] = Direction::right;
    TeamView left_view;
    TeamView right_view;
    for (Tick tick = 0; tick < 100; ++tick) {
        left.run();
        right.run();
        ASSERT_EQ(bytes_for_ghosts(left_view, left), bytes_for_ghosts(right_view, right)) << "tick " << tick;
    }
    EXPECT_NE(left.actor(0).score, right.actor(0).score);
    EXPECT_NE(left.state.dots, right.state.dots);
    EXPECT_TRUE(left_view.state().actors[0].unknown);
    EXPECT_EQ(left_view.state().random, Random{});
}

TEST(TeamView, ReachesThreeTilesPastWhatIsDrawnAndShowsTheExactScoreOnlyWhenTheRunEnds) {
    Table table = playing_tag(4);
    TeamView view;
    const auto seen = [&]() -> const State& { return view.update(table.state, *table.maze, table.rules); };
    table.actor(0).score = 2'000;
    table.put(0, {1, 29}, Direction::left);
    table.put(1, {2 + tag::sight_tiles + 3, 29}, Direction::left);
    EXPECT_TRUE(seen().actors[0].unknown);
    table.put(1, {1 + tag::sight_tiles + 3, 29}, Direction::left);
    EXPECT_EQ(seen().actors[0].position, table.actor(0).position);
    EXPECT_EQ(seen().actors[0].score, 0);
    table.state.dots = {};
    catch_by(table, 1, 0);
    EXPECT_EQ(seen().actors[0].score, 400);
    EXPECT_EQ(seen().actors[1].score, 1'600);
    seen().events.for_each_since(0, [](const Event& event) {
        if (event.kind == EventKind::became_runner) {
            EXPECT_EQ(event.position, Pixel{});
        }
    });
}

TEST(TeamView, IsTheSameBytesWhicheverEnergizerAHiddenRunnerEats) {
    Table left = playing_tag(4);
    Table right = left;
    left.feed(0, {1, 23});
    right.feed(0, {26, 23});
    TeamView left_view;
    TeamView right_view;
    EXPECT_EQ(bytes_for_ghosts(left_view, left), bytes_for_ghosts(right_view, right));
}

TEST(TeamView, LearnsRoughlyWhoLeadsByTheClockAndNotByTheMeal) {
    Table table = playing_tag(4);
    TeamView view;
    const auto seen = [&]() -> const State& { return view.update(table.state, *table.maze, table.rules); };
    table.state.dots = {};
    table.actor(1).score = 1'000;
    table.actor(0).score = 2'340;
    table.put(0, {1, 29}, Direction::down);
    table.shield(Role::runner);
    EXPECT_EQ(leaders_of(seen(), table.rules), seats_of({1}));
    table.run_until([&] { return seen().actors[0].score != 0; }, tag::score_report);
    EXPECT_EQ(table.state.tick % tag::score_report, 0);
    EXPECT_EQ(seen().actors[0].score, 2'000);
    EXPECT_EQ(leaders_of(seen(), table.rules), seats_of({0}));
}

TEST(TeamView, ShowsDotsAsLastSeenAndOnlyTheTrailInReach) {
    Table table = playing_tag(4);
    TeamView view;
    const auto seen = [&]() -> const State& { return view.update(table.state, *table.maze, table.rules); };
    const auto trail_has = [](const State& state, Tile tile) { return (state.trails[0] | state.trails[1]).has(tile); };
    table.put(1, {3, 29}, Direction::left);
    ASSERT_TRUE(seen().dots.has({1, 29}));
    table.put(1, {26, 1}, Direction::left);
    table.feed(0, {1, 29});
    EXPECT_TRUE(seen().dots.has({1, 29}));
    EXPECT_FALSE(trail_has(seen(), {1, 29}));
    table.put(0, {26, 29}, Direction::right);
    table.put(1, {3, 29}, Direction::left);
    EXPECT_FALSE(seen().dots.has({1, 29}));
    EXPECT_TRUE(trail_has(seen(), {1, 29}));
    EXPECT_LE(table.run_until([&] { return !trail_has(table.state, {1, 29}); }), 2 * tag::trail_age);
}

}  // namespace
}  // namespace gobblenet
