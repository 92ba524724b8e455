#include "tests/bench/bot_trials.hpp"

#include <algorithm>

namespace gobblenet {
namespace {

double in_seconds(Tick ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

void time_runs_and_rounds(BotMatch& match, ContestFigures& figures) {
    const bool is_tag = match.rules().settings.mode == Mode::tag;
    std::array<Tick, max_seats> run_began{};
    Tick round_ended = 0;
    const auto watch = [&](const Event& event) {
        const Tick play_began = match.state().life_began;
        if (event.kind == EventKind::became_runner) run_began[event.seat] = event.tick;
        if (event.kind == EventKind::became_ghost && is_tag) {
            const Tick length = event.tick - std::max(run_began[event.seat], play_began);
            figures.run_seconds.push_back(in_seconds(length));
            figures.timed_out += length >= tag::longest_run ? 1 : 0;
        }
        if (event.kind == EventKind::round_won && event.tick != round_ended) {
            round_ended = event.tick;
            figures.round_seconds.push_back(in_seconds(event.tick - play_began));
            figures.timed_out += event.tick - play_began >= royale::round_length ? 1 : 0;
        }
    };
    match.play([](const State&) { return false; }, watch);
}

}  // namespace

double quantile(std::vector<double> values, double share) {
    if (values.empty()) return 0;
    const auto place = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

Party party_of(const std::vector<Skill>& skills) {
    return [skills](std::uint64_t seed) { return bot_players(skills, seed); };
}

ClassicFigures try_classic(const GameSettings& settings, const Party& party, Seeds seeds, int last_level) {
    constexpr Tick longest_level = 10 * 60 * ticks_per_second;
    ClassicFigures figures;
    for (int seed = seeds.first; seed < seeds.first + seeds.count; ++seed) {
        BotMatch match(settings, party(seed), seed);
        Tick level_began = 0;
        bool caught = false;
        const auto watch = [&](const Event& event) {
            if (event.kind == EventKind::level_started) level_began = event.tick;
            if (event.kind == EventKind::runner_caught) caught = true;
            if (event.kind == EventKind::level_cleared && match.state().level == 1 && !caught)
                ++figures.flawless_first_levels;
        };
        match.play(
            [&](const State& state) { return state.level > last_level || state.tick - level_began > longest_level; },
            watch);
        figures.scores.push_back(match.state().actors[0].score);
        figures.levels.push_back(match.state().level);
        if (match.state().phase != Phase::over)
            ++(match.state().level > last_level ? figures.survivals : figures.stalls);
    }
    return figures;
}

ContestFigures try_contest(const GameSettings& settings, const Party& party, Seeds seeds,
                           const std::shared_ptr<const Maze>& maze) {
    ContestFigures figures;
    for (int seed = seeds.first; seed < seeds.first + seeds.count; ++seed) {
        BotMatch match(settings, party(seed), seed, maze);
        time_runs_and_rounds(match, figures);
        const State& state = match.state();
        figures.match_seconds.push_back(in_seconds(state.tick));
        for (const Seat seat : state.winners) figures.win_shares[seat] += 1.0 / state.winners.count() / seeds.count;
        for (Seat seat = 0; seat < max_seats; ++seat) {
            figures.mean_scores[seat] += static_cast<double>(state.actors[seat].score) / seeds.count;
        }
    }
    return figures;
}

}  // namespace gobblenet
