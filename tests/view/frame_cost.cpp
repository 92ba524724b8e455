// view-frame-cost: what a frame costs in each theme, as medians over twenty seconds of play.
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "tests/view/studio.hpp"

namespace gobblenet::view {
namespace {

// Of all threads, since software OpenGL has several.
template <typename Work>
double cpu_milliseconds(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double median_of(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double photograph_milliseconds(Studio& studio) {
    std::vector<double> times(21);
    for (double& time : times) time = cpu_milliseconds([&] { studio.photograph(); });
    return median_of(times);
}

void measure_frames(const char* name, const Casting& casting) {
    BotGame game(casting);
    Studio studio(1280, 720);
    studio.blank_canvas();
    const double reading_back = photograph_milliseconds(studio);
    const double first = cpu_milliseconds([&] { studio.show(game.frame(), {}); });
    std::vector<double> drawing;

    for (Tick tick = 0; tick < 20 * ticks_per_second; ++tick) {
        game.advance();
        drawing.push_back(cpu_milliseconds([&] { studio.show(game.frame(), {}); }));
    }

    std::printf("%-28s %8.1f %8.3f %8.1f %9zu %6zu\n", name, first, median_of(drawing),
                photograph_milliseconds(studio) - reading_back, studio.canvas().vertices().size(),
                studio.canvas().batches().size());
}

}  // namespace
}  // namespace gobblenet::view

int main() {
    using namespace gobblenet;
    using namespace gobblenet::view;
    std::puts("CPU ms at 1280 x 720         new maze  drawing   OpenGL  vertices  calls");
    const auto party = [](RuleSet rules, Seat own) {
        return Casting{.settings = {.rule_set = rules, .mode = Mode::tag, .target_score = 1'000'000},
                       .maze = "arena",
                       .players = {0xFFFF},
                       .own_seats = {static_cast<std::uint16_t>(own == no_seat ? 0 : 1 << own)}};
    };
    measure_frames("solo, neon", {});
    measure_frames("16, neon, spectator", party(RuleSet::arcade, no_seat));
    measure_frames("16, neon, ghost", party(RuleSet::arcade, 15));
    measure_frames("16, retro, ghost", party(RuleSet::retro, 15));
    measure_frames("16, orchard, ghost", party(RuleSet::orchard, 15));
    measure_frames("16, fire, ghost", party(RuleSet::adventure, 15));
    measure_frames("solo, wood", {.settings = {.rule_set = RuleSet::adventure}, .level = 2});
    measure_frames("solo, water", {.settings = {.rule_set = RuleSet::adventure}, .level = 3});
    Casting largest = party(RuleSet::adventure, 15);
    largest.recipe = MazeRecipe{.width = max_maze_side, .height = max_maze_side};
    measure_frames("16, fire, ghost, 64 x 64", largest);
}
