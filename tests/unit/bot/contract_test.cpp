// What every caller of Bot may rely on.
#include <algorithm>
#include <deque>
#include <string>
#include <tuple>

#include <gtest/gtest.h>

#include "common/game/queries.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/generator/generator.hpp"
#include "tests/bench/bots/bot_trials.hpp"

namespace gobblenet {
namespace {

constexpr Tick minute = 60 * ticks_per_second;

auto at_tick(Tick tick) {
    return [tick](const State& state) { return state.tick >= tick; };
}

// Plays as one bot, and counts the ticks on which its twin, shown the state as `alter` leaves it, steers otherwise.
Player with_twin(Skill skill, std::uint64_t seed, int& disagreements,
                 const std::function<void(State&, const Maze&, const Rules&, Seat)>& alter) {
    return [bot = bot_player(skill, seed), twin = bot_player(skill, seed), &disagreements, alter](
               const State& state, const Maze& maze, const Rules& rules, Seat seat) {
        State altered = state;
        alter(altered, maze, rules, seat);
        const Direction way = bot(state, maze, rules, seat);
        disagreements += way == twin(altered, maze, rules, seat) ? 0 : 1;
        return way;
    };
}

class EveryGame : public testing::TestWithParam<std::tuple<RuleSet, Mode>> {
protected:
    static GameSettings settings() { return {std::get<0>(GetParam()), std::get<1>(GetParam())}; }
};

// The twins take turns on one thread, so this also shows that they share nothing through their scratch space.
TEST_P(EveryGame, BotsDependOnTheirSeedAndNotOnTheGamesGenerator) {
    int disagreements = 0;
    const auto scramble = [](State& state, const Maze&, const Rules&, Seat) {
        state.random = Random::seeded(state.tick);
    };
    std::vector<Player> players;
    for (const Skill skill : {Skill::hard, Skill::normal, Skill::easy, Skill::wander}) {
        players.push_back(with_twin(skill, players.size(), disagreements, scramble));
    }
    BotMatch match(settings(), players, 1);
    match.play(at_tick(minute));
    EXPECT_EQ(disagreements, 0);
    EXPECT_GT(match.state().actors[0].score + match.state().actors[1].score, 0);
}

struct Feats {
    bool caught = false;
    bool ate_half_the_maze = false;
    bool both() const { return caught && ate_half_the_maze; }
};

// Plays until bots have done both. One match can be won before any catch, so it may take a few.
Feats feats_of(const GameSettings& settings, Skill skill) {
    Feats feats;
    for (int seed = 1; seed <= 6 && !feats.both(); ++seed) {
        std::vector<Player> players = bot_players(std::vector(7, skill), seed);
        if (settings.mode == Mode::classic) players[2] = players[3] = nullptr;
        BotMatch match(settings, players, seed);
        const auto enough = [&](const State& state) {
            if (state.dots_eaten > state.dots_total / 2) feats.ate_half_the_maze = true;
            return feats.both() || state.tick > 4 * minute;
        };
        match.play(enough, [&](const Event& event) {
            if (event.kind == EventKind::runner_caught && match.state().actors[event.other].is_player())
                feats.caught = true;
        });
    }
    return feats;
}

TEST_P(EveryGame, BotsOfEachSkillEatAndCatch) {
    for (const Skill skill : {Skill::easy, Skill::normal, Skill::hard}) {
        const Feats feats = feats_of(settings(), skill);
        EXPECT_TRUE(feats.caught) << skill_names[static_cast<int>(skill)];
        EXPECT_TRUE(feats.ate_half_the_maze) << skill_names[static_cast<int>(skill)];
    }
}

INSTANTIATE_TEST_SUITE_P(Bots, EveryGame,
                         testing::Combine(testing::Values(RuleSet::arcade, RuleSet::retro, RuleSet::adventure,
                                                          RuleSet::orchard),
                                          testing::Values(Mode::classic, Mode::tag, Mode::royale)),
                         [](const auto& game) {
                             return std::string(rule_set_names[static_cast<int>(std::get<0>(game.param))]) + "_" +
                                    std::string(mode_names[static_cast<int>(std::get<1>(game.param))]);
                         });

TEST(HardRunner, RehearsesWithoutTheGamesGenerator) {
    int disagreements = 0;
    const auto scramble = [](State& state, const Maze&, const Rules&, Seat) { ++state.random.state; };
    BotMatch match({}, {with_twin(Skill::hard, 1, disagreements, scramble)}, 1);
    match.play([](const State& state) { return state.level > 3; });
    EXPECT_EQ(match.state().level, 4);
    EXPECT_EQ(disagreements, 0);
}

TEST(GhostBot, IgnoresRunnersAndTrailsPastTheTeamsSight) {
    const GameSettings settings{.mode = Mode::tag};
    const Rules rules = make_rules(settings);
    const Maze& maze = *builtin_maze("arcade");
    BotMatch match(settings, bot_players(std::vector(4, Skill::normal), 3), 3);
    TeamView narrow(0);
    TeamView wide;
    Bot on_server(Skill::hard, 1);
    Bot on_client(Skill::hard, 1);
    const Seat seat = match.state().actors[0].role == Role::ghost ? 0 : 1;
    int ticks_in_margin = 0;
    while (match.state().actors[seat].role == Role::ghost && match.state().tick < minute) {
        const State& strict = narrow.update(match.state(), maze, rules);
        const State& generous = wide.update(match.state(), maze, rules);
        ticks_in_margin += strict.actors == generous.actors ? 0 : 1;
        ASSERT_EQ(on_server.steer(strict, maze, rules, seat), on_client.steer(generous, maze, rules, seat));
        match.tick();
    }
    EXPECT_GT(ticks_in_margin, 0);
}

// As on a network client: some ticks are never shown, and now and then an older state or the same one is shown again.
Player on_a_bad_link(Skill skill, std::uint64_t seed) {
    return [bot = bot_player(skill, seed), random = Random::seeded(seed), past = std::deque<State>{},
            way = Direction::none](const State& state, const Maze& maze, const Rules& rules, Seat seat) mutable {
        past.push_front(state);
        past.resize(std::min<std::size_t>(past.size(), 12));
        if (random.chance(5)) bot(past[random.below(static_cast<int>(past.size()))], maze, rules, seat);
        if (random.chance(50)) way = bot(state, maze, rules, seat);
        return way;
    };
}

TEST(Bots, CopeWithSkippedRepeatedAndCorrectedTicks) {
    const Party party = [](std::uint64_t seed) { return std::vector{on_a_bad_link(Skill::hard, seed)}; };
    for (const RuleSet rule_set : {RuleSet::arcade, RuleSet::retro}) {
        EXPECT_EQ(try_classic({.rule_set = rule_set}, party, {.count = 3}, 1).survivals, 3);
    }
}

TEST(Bots, PlayOneMatchAfterAnotherOnDifferentMazes) {
    const std::vector<Player> players = bot_players(std::vector(4, Skill::hard), 1);
    const auto largest =
        std::make_shared<const Maze>(generate_maze({.seed = 1, .width = 64, .height = 64, .hazards = true}));
    for (const auto& maze : {largest, builtin_maze("orchard"), builtin_maze("arcade")}) {
        BotMatch match({.mode = Mode::tag}, players, 1, maze);
        match.play(at_tick(minute / 3));
        EXPECT_GT(std::ranges::max(match.state().actors, {}, &Actor::score).score, 200) << maze->plan().name;
    }
}

TEST(Wander, TurnsEveryWayAboutTwiceASecond) {
    const Rules rules = make_rules({});
    const Maze& maze = *builtin_maze("arcade");
    State state = new_game(maze, rules, {.players = {1}});
    Bot bot(Skill::wander, 1);
    Direction way = Direction::none;
    Ways ways;
    int turns = 0;
    for (; state.tick < minute; ++state.tick) {
        const Direction before = std::exchange(way, bot.steer(state, maze, rules, 0));
        turns += way == before ? 0 : 1;
        ways = ways.with(way);
    }
    EXPECT_NEAR(turns, 120, 15);
    EXPECT_EQ(ways.count(), 4);
}

}  // namespace
}  // namespace gobblenet
