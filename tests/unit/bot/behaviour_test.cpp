// What bots do in situations that are set up by hand. Tiles are those of the arcade maze unless a test draws its own.
#include <algorithm>
#include <utility>

#include <gtest/gtest.h>

#include "common/bot/bot.hpp"
#include "common/bot/distance_map.hpp"
#include "common/bot/runner/forecast.hpp"
#include "common/bot/tracker.hpp"
#include "common/game/power.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/maze/generator/generator.hpp"
#include "common/maze/path.hpp"
#include "tests/bench/bots/bot_match.hpp"
#include "tests/unit/game/table.hpp"

namespace gobblenet {
namespace {

bool clears_a_level(const GameSettings& settings, const std::shared_ptr<const Maze>& maze, int runners = 1) {
    BotMatch match(settings, bot_players(std::vector(runners, Skill::hard), 1), 1, maze);
    bool cleared = false;
    match.play([&](const State& state) { return cleared || state.tick > 10 * 60 * ticks_per_second; },
               [&](const Event& event) { cleared = cleared || event.kind == EventKind::level_cleared; });
    return cleared;
}

TEST(RunnerBot, ClearsEveryBuiltInMazeUnderEveryRuleSet) {
    for (const std::string_view name : builtin_maze_names()) {
        for (const RuleSet rule_set : {RuleSet::arcade, RuleSet::retro, RuleSet::adventure, RuleSet::orchard}) {
            EXPECT_TRUE(clears_a_level({.rule_set = rule_set}, builtin_maze(name)))
                << name << " under " << rule_set_names[static_cast<int>(rule_set)];
        }
    }
}

TEST(RunnerBot, ReachesAPortalOfTheLargestMazeWithOneWayPassages) {
    const auto maze =
        std::make_shared<const Maze>(generate_maze({.seed = 2, .width = 64, .height = 64, .hazards = true}));
    EXPECT_TRUE(clears_a_level({.rule_set = RuleSet::adventure}, maze, 4));
}

TEST(RunnerBot, ClearsOpenRoomsAndDeadEnds) {
    EXPECT_TRUE(clears_a_level({}, std::make_shared<const Maze>(read_text_maze("###################\n"
                                                                               "#o.......#.......o#\n"
                                                                               "#........#.###.##.#\n"
                                                                               "#..........#.#G#..#\n"
                                                                               "#........#.#.#.##.#\n"
                                                                               "#...R....#........#\n"
                                                                               "#........#.######.#\n"
                                                                               "#o...............o#\n"
                                                                               "###################\n"))));
}

TEST(RunnerBot, SeldomTurnsBackTwiceInARowAmongTeamMates) {
    constexpr Tick minutes = 3;
    BotMatch match({}, bot_players(std::vector(classic_runner_seats, Skill::hard), 1), 1);
    std::array<Direction, classic_runner_seats> headings{};
    std::array<Tick, classic_runner_seats> turned_back_at{};
    int fidgets = 0;
    match.play([&](const State& state) {
        for (Seat seat = 0; seat < classic_runner_seats; ++seat) {
            const Direction heading = state.actors[seat].heading;
            if (heading != opposite(std::exchange(headings[seat], heading))) continue;
            if (state.tick - std::exchange(turned_back_at[seat], state.tick) < 45) ++fidgets;
        }
        return state.tick >= minutes * 60 * ticks_per_second;
    });
    EXPECT_LT(fidgets, 10 * minutes * classic_runner_seats);
}

TEST(DistanceMap, AgreesWithTheShortestPathsOverTunnelsAndOneWayPassages) {
    const Maze maze = generate_maze({.seed = 2, .hazards = true});
    const Tile source = tile_of(maze.home());
    DistanceMap outward;
    DistanceMap inward;
    for (DistanceMap* map : {&outward, &inward}) {
        map->reset(maze);
        map->add_source(source);
    }
    outward.flood_outward(DistanceMap::unreached);
    for (int limit = 0; !inward.is_complete(); limit += 3) inward.flood_inward(limit);
    int lopsided = 0;
    maze.floor().for_each([&](Tile tile) {
        EXPECT_EQ(outward.at(tile), find_path(maze, source, tile, maze.exits(source)).value().length);
        EXPECT_EQ(inward.at(tile), find_path(maze, tile, source, maze.exits(tile)).value().length);
        lopsided += outward.at(tile) == inward.at(tile) ? 0 : 1;
    });
    EXPECT_GT(lopsided, 0);
}

// A match in play, past everyone's protection, with only the players in it.
Table table_in_play(const GameSettings& settings, int players) {
    Table table(settings, {.players = first_seats(players)});
    table.run_to(Phase::playing);
    table.remove_computer_ghosts();
    for (Actor& actor : table.state.actors) actor.shields = 0;
    return table;
}

// Lets hard bots steer these seats until `done`, for at most that many ticks.
bool bots_bring_about(Table& table, SeatSet seats, Tick ticks, const std::function<bool()>& done) {
    const std::vector<Player> bots = bot_players(std::vector(max_seats, Skill::hard), 1);
    for (; ticks > 0 && !done(); --ticks) {
        for (const Seat seat : seats)
            table.inputs.joysticks[seat] = bots[seat](table.state, *table.maze, table.rules, seat);
        table.run();
    }
    return done();
}

TEST(RunnerBot, HuntsARivalWhilePowered) {
    Table table = table_in_play({.mode = Mode::royale}, 3);
    table.put(0, {6, 5}, Direction::left);
    table.put(1, {12, 1}, Direction::up);
    table.actor(0).powered_until = table.state.tick + 6 * ticks_per_second;
    EXPECT_TRUE(bots_bring_about(table, seats_of({0}), 3 * ticks_per_second,
                                 [&] { return table.actor(1).role == Role::ghost; }));
}

TEST(RunnerBot, SeeksARivalAcrossTheMazeWhilePoweredInTheShowdown) {
    Table table = table_in_play({.mode = Mode::royale}, 2);
    table.state.showdown_at = table.state.tick;
    table.put(0, {26, 29}, Direction::left);
    table.put(1, {1, 1}, Direction::up);
    table.actor(0).powered_until = table.state.tick + 8 * ticks_per_second;
    EXPECT_TRUE(bots_bring_about(table, seats_of({0}), 8 * ticks_per_second,
                                 [&] { return table.actor(1).role == Role::ghost; }));
}

TEST(RunnerBot, LeavesTheStormInTime) {
    Table table = table_in_play({.mode = Mode::royale}, 2);
    table.state.showdown_at = table.state.tick;
    table.state.storm = {5, 7, 5, 7};
    table.put(0, {1, 29}, Direction::left);
    table.put(1, {9, 11}, Direction::left);
    EXPECT_FALSE(bots_bring_about(table, seats_of({0}), 8 * ticks_per_second,
                                  [&] { return table.actor(0).role == Role::ghost; }));
}

TEST(RunnerBot, KeepsAwayFromAPoweredRival) {
    Table table = table_in_play({.mode = Mode::royale}, 3);
    table.put(0, {6, 5}, Direction::right);
    table.put(1, {14, 5}, Direction::left);
    table.actor(1).powered_until = table.state.tick + 4 * ticks_per_second;
    EXPECT_FALSE(bots_bring_about(table, seats_of({0, 1}), 4 * ticks_per_second,
                                  [&] { return table.actor(0).role == Role::ghost; }));
}

TEST(Forecast, WarnsOfAGhostThatComesDownAOneWayPassage) {
    const auto maze = std::make_shared<const Maze>(generate_maze({.seed = 2, .hazards = true}));
    Table table({}, {.players = first_seats(1)}, maze);
    int passages = 0;
    maze->floor().for_each([&](Tile tile) {
        const Direction way = maze->cell(tile).one_way;
        if (way == Direction::none) return;
        const Tile mouth = maze->neighbour(tile, way);
        table.put(0, mouth, way);
        table.put(classic_runner_seats, tile, way);
        Forecast forecast;
        forecast.update({table.state, *maze, table.rules, 0}, seats_of({classic_runner_seats}), 3);
        EXPECT_GT(forecast.meet({.tile = maze->index_of(mouth), .leave = 20, .eaten = {}}).risk, 0.5F);
        ++passages;
    });
    EXPECT_GT(passages, 0);
}

TEST(GhostBot, GoesRoundRatherThanQueueBehindATeamMate) {
    Table table = table_in_play({.mode = Mode::tag, .full_sight = true}, 3);
    table.put(0, {9, 1}, Direction::right);
    table.put(1, {6, 2}, Direction::up);
    table.put(2, {6, 5}, Direction::up);
    EXPECT_EQ(Bot(Skill::hard, 1).steer(table.state, *table.maze, table.rules, 2), Direction::right);
}

TEST(GhostBot, FleesWhileFrightened) {
    Table table = table_in_play({.mode = Mode::tag}, 2);
    table.feed_energizer(0);
    table.put(0, {10, 29}, Direction::left);
    table.put(1, {7, 29}, Direction::right);
    table.run();
    ASSERT_TRUE(table.actor(1).blue);
    EXPECT_EQ(Bot(Skill::hard, 1).steer(table.state, *table.maze, table.rules, 1), Direction::left);
}

// One ghost at (6, 14) watches; the column that it stands in leaves its sight at (6, 8) and (6, 20).
class Tracking : public testing::Test {
protected:
    Tracking() {
        table.put(1, {6, 14}, Direction::up);
        table.actor(0).unknown = true;
        look();
    }

    void look() { tracker.update({table.state, *table.maze, table.rules, 1}, random); }

    int guesses_near(Tile tile) const {
        const auto is_near = [&](const Tracker::Guess& guess) { return squared_distance(guess.tile, tile) <= 4; };
        return static_cast<int>(std::ranges::count_if(tracker.guesses(), is_near));
    }

    Table table = table_in_play({.mode = Mode::tag}, 2);
    Random random;
    Tracker tracker{{table.state, *table.maze, table.rules, 1}, 48};
};

TEST_F(Tracking, GuessesOnlyWhereTheTeamCannotSee) {
    ASSERT_EQ(tracker.guesses().size(), 48);
    EXPECT_EQ(guesses_near({6, 14}), 0);
    EXPECT_LT(guesses_near({6, 20}), 8);
}

TEST_F(Tracking, FollowsATrailOutOfSight) {
    for (int y = 16; y <= 19; ++y) table.state.trails[0].insert({6, y});
    look();
    EXPECT_GE(guesses_near({6, 20}), 24);
}

TEST_F(Tracking, NoticesDotsThatHaveGone) {
    const int before = guesses_near({6, 8});
    for (int y = 9; y <= 11; ++y) table.state.dots.erase({6, y});
    look();
    EXPECT_GT(guesses_near({6, 8}), before + 3);
}

TEST_F(Tracking, RemembersWhereARunnerWasGoing) {
    table.actor(0).unknown = false;
    table.put(0, {6, 18}, Direction::down);
    look();
    EXPECT_TRUE(tracker.seen().has(0));
    EXPECT_TRUE(tracker.guesses().empty());
    table.actor(0).unknown = true;
    look();
    EXPECT_EQ(guesses_near({6, 20}), 48);
}

TEST_F(Tracking, SuspectsTheEnergizersWhenAFrightStarts) {
    table.state.fright_left = table.rules.level(1).fright_half_steps;
    look();
    table.maze->energizers().for_each([&](Tile energizer) { EXPECT_EQ(guesses_near(energizer), 12); });
}

}  // namespace
}  // namespace gobblenet
