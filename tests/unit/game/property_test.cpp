#include <cstdlib>
#include <functional>
#include <string>

#include <gtest/gtest.h>

#include "common/maze/builtin.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/wire/snapshot_wire.hpp"
#include "tests/unit/game/invariants.hpp"

namespace gobblenet {
namespace {

std::size_t hash_of(const State& state) {
    pb::Snapshot message;
    encode_snapshot({.state = state, .upcoming = {}}, nullptr, message);
    return std::hash<std::string>{}(message.SerializeAsString());
}

class EveryCombination : public testing::TestWithParam<int> {
protected:
    static GameSettings settings() { return {static_cast<RuleSet>(GetParam() % 4), static_cast<Mode>(GetParam() / 4)}; }
    static Lineup lineup() { return {.players = first_seats(settings().mode == Mode::classic ? 6 : 5), .seed = 7}; }
};

INSTANTIATE_TEST_SUITE_P(Game, EveryCombination, testing::Range(0, 12), [](const auto& combination) {
    return std::string(rule_set_names[combination.param % 4]) + "_" + std::string(mode_names[combination.param / 4]);
});

TEST_P(EveryCombination, IsPlayedToAResult) {
    Table table(settings(), lineup());
    BotHands hands(Skill::easy, 1);
    InvariantWatch watch;
    while (table.state.phase != Phase::over) {
        hands.steer(table);
        table.run();
        ASSERT_EQ(watch.check(table), "");
        ASSERT_LT(table.state.tick, 60 * 60 * ticks_per_second);
    }
    EXPECT_EQ(table.events_of(EventKind::match_over).size(), 1U);
    EXPECT_TRUE(!table.state.winners.empty() || table.rules.single_level);
}

// The state is restored from its bytes on the wire, so this also shows that a snapshot leaves nothing out.
TEST_P(EveryCombination, StepsAlikeAfterASaveAndRestoreOnEveryTick) {
    Table table(settings(), settings().mode == Mode::classic ? Lineup{seats_of({0, 5}), 3} : lineup());
    BotHands hands(Skill::normal, 2);
    pb::Snapshot saved;
    while (table.state.phase != Phase::over && table.state.tick < 12'000) {
        hands.steer(table);
        encode_snapshot({.state = table.state, .upcoming = {}}, nullptr, saved);
        table.run();
        State restored = decode_snapshot(saved, nullptr).state;
        step(restored, *table.maze, table.rules, table.inputs);
        ASSERT_EQ(hash_of(restored), hash_of(table.state)) << "tick " << restored.tick;
        ASSERT_TRUE(restored == table.state) << "tick " << restored.tick;
    }
    EXPECT_GT(table.actor(0).score + table.actor(1).score, 0);
}

TEST_P(EveryCombination, KeepsItsInvariantsOnEveryShippedMazeAndOnAwkwardOnes) {
    std::vector<std::shared_ptr<const Maze>> mazes;
    for (const std::string_view name : builtin_maze_names()) mazes.push_back(builtin_maze(name));
    for (const char* text : {"#########\n#R..#...#\n#.#.#.#.#\n#.....#.#\n#########\n",  // Dead ends and no house.
                             ".......\n.......\n...R...\n.......\n.......\n",            // No walls.
                             "#########\n#..>>>..#\n#.#####.#\n#R~~<<..#\n#########\n"}) {
        mazes.push_back(std::make_shared<const Maze>(read_text_maze(text)));
    }
    for (const auto& maze : mazes) {
        Table table(settings(), lineup(), maze);
        BotHands hands(Skill::easy, 3);
        InvariantWatch watch;
        for (Tick tick = 0; tick < 3'000; ++tick) {
            hands.steer(table);
            table.run();
            ASSERT_EQ(watch.check(table), "") << maze->plan().name;
        }
    }
}

TEST(Game, SixteenPlayRoyaleOnTheLargestMaze) {
    Table table({.mode = Mode::royale}, {first_seats(16), 5},
                std::make_shared<const Maze>(generate_maze({.seed = 5, .width = 64, .height = 64})));
    ASSERT_EQ(table.maze->width() * table.maze->height(), 64 * 64);
    BotHands hands(Skill::easy, 5);
    InvariantWatch watch;
    while (table.state.phase != Phase::over) {
        hands.steer(table);
        table.run();
        ASSERT_EQ(watch.check(table), "");
    }
    EXPECT_FALSE(table.state.winners.empty());
}

// GOBBLENET_TEST_SEEDS=10000 makes it a long run.
TEST(Game, KeepsItsInvariantsOnGeneratedMazes) {
    const char* wanted = std::getenv("GOBBLENET_TEST_SEEDS");  // NOLINT(concurrency-mt-unsafe): there is one thread.
    const std::uint64_t seeds = wanted != nullptr ? std::stoul(wanted) : 240;
    for (std::uint64_t seed = 0; seed < seeds; ++seed)
        ASSERT_EQ(find_fault_on_generated_maze(seed), "") << "seed " << seed;
}

}  // namespace
}  // namespace gobblenet
