#include "tests/bench/bots/bot_trials.hpp"

#include <algorithm>
#include <utility>

#include "common/game/queries.hpp"
#include "common/game/storm.hpp"
#include "common/maze/builtin.hpp"

namespace gobblenet {
namespace {

double in_seconds(Tick ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

bool has_prize(const BotMatch& match) {
    const State& state = match.state();
    const bool has_fruit =
        state.fruit_until != 0 && !in_storm(state.storm, match.maze(), tile_of(match.maze().plan().fruit));
    const bool has_drop = item_at(state, match.maze(), match.rules(), state.drop) == Item::energizer;
    return has_fruit || has_drop || (state.dots & match.maze().energizers()) != TileSet{};
}

// Follows one match of tag or royale, tick by tick.
class ContestWatch {
public:
    ContestWatch(const BotMatch& match, ContestFigures& figures) : match_(match), figures_(figures) {}

    void see_state() {
        const State& state = match_.state();
        if (state.phase != Phase::playing) {
            lull_ = 0;
            return;
        }
        lull_ = has_prize(match_) ? 0 : lull_ + 1;
        figures_.longest_lull = std::max(figures_.longest_lull, in_seconds(lull_));
        for (const Actor& actor : state.actors) {
            if (actor.role != Role::ghost || !actor.is_player()) continue;
            ++figures_.hunting_ticks;
            figures_.frightened_ticks += actor.blue && !actor.is_eyes() ? 1 : 0;
        }
    }

    void see_event(const Event& event) {
        const Tick play_began = match_.state().life_began;
        if (event.kind == EventKind::became_runner) run_began_[event.seat] = event.tick;
        if (event.kind == EventKind::became_ghost && !match_.rules().rounds) {
            const Tick length = event.tick - std::max(run_began_[event.seat], play_began);
            figures_.run_seconds.push_back(in_seconds(length));
            figures_.timed_out += length >= tag::longest_run ? 1 : 0;
        }
        if (event.kind == EventKind::energizer_eaten) lull_ = 0;  // One can be eaten on the tick that it lands.
        if (event.kind == EventKind::lost_in_storm) storm_struck_ = event.tick;
        if (event.kind == EventKind::round_won && event.tick != std::exchange(round_ended_, event.tick)) {
            figures_.round_seconds.push_back(in_seconds(event.tick - play_began));
            figures_.timed_out += event.tick - play_began >= royale::round_length ? 1 : 0;
            figures_.ended_by_storm += event.tick == storm_struck_ ? 1 : 0;
        }
    }

private:
    const BotMatch& match_;
    ContestFigures& figures_;
    std::array<Tick, max_seats> run_began_{};
    Tick round_ended_ = 0;
    Tick storm_struck_ = 0;
    Tick lull_ = 0;
};

void play_contest(BotMatch& match, ContestFigures& figures) {
    const State start = match.state();
    ContestWatch watch(match, figures);
    const auto never = [&](const State&) {
        watch.see_state();
        return false;
    };
    match.play(never, [&](const Event& event) { watch.see_event(event); });

    const State& state = match.state();
    figures.match_seconds.push_back(in_seconds(state.tick - timing::countdown));
    for (const Seat seat : state.winners) {
        figures.wins[seat] += 1.0 / state.winners.count();
        if (start.actors[seat].role == Role::runner) figures.first_runners_wins += 1.0 / state.winners.count();
    }
    for (Seat seat = 0; seat < max_seats; ++seat) figures.scores[seat] += state.actors[seat].score;
}

}  // namespace

Seeds SeedDealer::deal(int matches) {
    const Seeds dealt{next_, std::max(matches * scale_ / usual_matches, 1)};
    next_ += dealt.count;
    return dealt;
}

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

ContestFigures try_contest(const GameSettings& settings, const Party& party, Seeds seeds, const Entrants& entrants) {
    ContestFigures figures;
    for (int seed = seeds.first; seed < seeds.first + seeds.count; ++seed) {
        const std::vector<Player> players = party(seed);
        const auto maze = builtin_maze(usual_maze(make_rules(settings), static_cast<int>(players.size())));
        BotMatch match(settings, players, seed, maze, 1, entrants);
        play_contest(match, figures);
    }
    return figures;
}

}  // namespace gobblenet
