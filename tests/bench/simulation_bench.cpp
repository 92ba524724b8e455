// `step` and snapshot encoding, over recorded bot games so that the branches are those of real play.
#include <benchmark/benchmark.h>

#include "common/maze/builtin.hpp"
#include "common/wire/snapshot_wire.hpp"
#include "server/match/game.hpp"

namespace gobblenet {
namespace {

struct Recording {
    Rules rules;
    std::shared_ptr<const Maze> maze;
    State start;
    std::vector<Inputs> inputs;
};

// Arguments: rule set, mode, players, and the side of a generated maze or 0 for the rules' own.
Recording record_game(const benchmark::State& run) {
    const auto argument = [&](std::size_t index) { return static_cast<int>(run.range(index)); };
    const GameSettings settings{static_cast<RuleSet>(argument(0)), static_cast<Mode>(argument(1))};
    const int side = argument(3);
    const auto maze = side == 0
                          ? builtin_maze(make_rules(settings).default_maze)
                          : std::make_shared<const Maze>(generate_maze({.seed = 1, .width = side, .height = side}));
    const SeatSet players{static_cast<std::uint16_t>((1 << argument(2)) - 1)};
    match::Game game(settings, maze, {players, 1});
    for (const Seat seat : players) game.set_bot(seat, Skill::normal);
    while (game.state().phase != Phase::playing) game.advance();
    Recording recording{game.rules(), maze, game.state(), {}};
    while (game.state().phase == Phase::playing && recording.inputs.size() < 6'000) {
        recording.inputs.push_back(game.advance());
    }
    return recording;
}

void time_step(benchmark::State& run) {
    const Recording recording = record_game(run);
    while (run.KeepRunningBatch(std::ssize(recording.inputs))) {
        State state = recording.start;
        for (const Inputs& inputs : recording.inputs) step(state, *recording.maze, recording.rules, inputs);
        benchmark::DoNotOptimize(state);
    }
}

void time_encoding(benchmark::State& run) {
    const Recording recording = record_game(run);
    std::vector<Snapshot> snapshots;
    State state = recording.start;
    for (const Inputs& inputs : recording.inputs) {
        step(state, *recording.maze, recording.rules, inputs);
        if (state.tick % 2 == 0 && snapshots.size() < 200) snapshots.push_back({.state = state, .upcoming = {}});
    }
    pb::Snapshot message;
    std::string bytes;
    while (run.KeepRunningBatch(std::ssize(snapshots) - 1)) {
        for (std::size_t index = 1; index < snapshots.size(); ++index) {
            encode_snapshot(snapshots[index], &snapshots[index - 1], message);
            message.SerializeToString(&bytes);
        }
    }
}

void add_cases(benchmark::internal::Benchmark* cases) {
    cases->ArgNames({"rules", "mode", "players", "side"});
    for (std::int64_t rules = 0; rules < std::ssize(rule_set_names); ++rules) {
        cases->Args({rules, 0, 1, 0})->Args({rules, 1, 16, 0})->Args({rules, 2, 16, 64});
    }
    cases->Args({static_cast<int>(RuleSet::adventure), 0, 1, 64});
}

BENCHMARK(time_step)->Apply(add_cases);
BENCHMARK(time_encoding)->Args({0, 0, 5, 0})->Args({0, 1, 16, 0});

}  // namespace
}  // namespace gobblenet

BENCHMARK_MAIN();
