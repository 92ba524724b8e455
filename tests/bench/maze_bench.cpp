// The figures on mazes and replays in docs/developers/performance.md. Times are of this thread's CPU.
#include <benchmark/benchmark.h>

#include "client/playback/replay_player.hpp"
#include "common/maze/generator/generator.hpp"
#include "common/maze/path.hpp"
#include "tests/support/recorded_match.hpp"

namespace gobblenet {
namespace {

constexpr Tick ticks_per_minute = 60 * ticks_per_second;

MazeRecipe hardest_recipe(const benchmark::State& bench) {
    return {1, static_cast<int>(bench.range(0)), static_cast<int>(bench.range(1)), max_maze_difficulty, true};
}

void generate(benchmark::State& bench) {
    MazeRecipe recipe = hardest_recipe(bench);
    for (; bench.KeepRunning(); ++recipe.seed) benchmark::DoNotOptimize(generate_maze(recipe));
}
BENCHMARK(generate)->Args({28, 31})->Args({64, 64})->Unit(benchmark::kMicrosecond);

void search_between_random_tiles(benchmark::State& bench) {
    const Maze maze = generate_maze(hardest_recipe(bench));
    std::vector<Tile> floor;
    maze.floor().for_each([&](Tile tile) { floor.push_back(tile); });
    Random random;
    const auto any_tile = [&] { return floor[random.below(static_cast<int>(floor.size()))]; };
    while (bench.KeepRunning()) {
        const Tile from = any_tile();
        benchmark::DoNotOptimize(find_path(maze, from, any_tile(), maze.exits(from)));
    }
}
BENCHMARK(search_between_random_tiles)->Args({28, 31})->Args({64, 64})->Unit(benchmark::kMicrosecond);

// The time is what recording a minute adds to the tick thread. The arguments are the mode, rule set and players.
void record_a_minute(benchmark::State& bench) {
    const GameSettings settings{static_cast<RuleSet>(bench.range(1)), static_cast<Mode>(bench.range(0))};
    const RecordedMatch recorded = record_match(settings, static_cast<int>(bench.range(2)), 5 * ticks_per_minute);
    const ReplayChunk first = Replay(recorded.file).chunk(0);
    const std::size_t ticks = std::min<std::size_t>(recorded.states.size(), ticks_per_minute);
    while (bench.KeepRunning()) {
        ReplayWriter writer([](const ReplayRecord&) {});
        for (std::size_t tick = 0; tick < ticks; ++tick) writer.add(recorded.states[tick], *first.maze, *first.roster);
    }
    bench.SetLabel(std::string(mode_names[bench.range(0)]) + " " + std::string(rule_set_names[bench.range(1)]));
    bench.counters["bytes_per_minute"] =
        static_cast<double>(recorded.file.size()) * ticks_per_minute / recorded.states.back().tick;
}
BENCHMARK(record_a_minute)
    ->ArgsProduct({{0, 1, 2}, {0, 1, 2, 3}, {5}})
    ->Args({1, 0, 16})
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

const std::string& sixteen_player_replay() {
    static const std::string file =
        record_match({.mode = Mode::tag, .target_score = 15'000}, 16, 6 * ticks_per_minute).file;
    return file;
}

void open_replay(benchmark::State& bench) {
    const std::string& file = sixteen_player_replay();
    while (bench.KeepRunning()) benchmark::DoNotOptimize(playback::ReplayPlayer(Replay(file)).frame({}));
}
BENCHMARK(open_replay)->Unit(benchmark::kMillisecond);

void seek_in_replay(benchmark::State& bench) {
    playback::ReplayPlayer player{Replay(sixteen_player_replay())};
    Random random;
    while (bench.KeepRunning()) {
        player.seek(random.below(player.length()));
        benchmark::DoNotOptimize(player.frame({}));
    }
}
BENCHMARK(seek_in_replay)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gobblenet

BENCHMARK_MAIN();
