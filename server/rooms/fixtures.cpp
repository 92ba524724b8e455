#include "server/rooms/fixtures.hpp"

#include <utility>

#include "common/game/queries.hpp"

namespace gobblenet::rooms {
namespace {

constexpr int most_players_in_a_small_maze = 8;
constexpr std::string_view large_maze = "arena";

// The seed decides among the rotations that grant the most wishes.
int draw_rotation(const match::MatchPlan& plan, const Rules& rules, const Seating& seating) {
    Lineup lineup = plan.lineup;
    const int players = lineup.players.count();
    const int drawn = Random::seeded(lineup.seed).below(players);
    int best = drawn;
    std::ptrdiff_t most_granted = -1;
    for (int turn = 0; turn < players; ++turn) {
        lineup.rotation = drawn + turn;
        const State state = new_game(*plan.maze, rules, lineup);
        const auto granted = std::ranges::count_if(seating.people(), [&](const Person* person) {
            return person->wish == (state.actors[person->seat].role == Role::runner ? Wish::runner : Wish::ghost);
        });
        if (granted <= most_granted) continue;
        most_granted = granted;
        best = lineup.rotation;
    }
    return best;
}

}  // namespace

Fixtures::Fixtures(const ServerSettings& settings) : first_seed_(settings.seed ? *settings.seed : secure_random()) {}

Fixture Fixtures::next(const RoomOptions& options, const Seating& seating, Commons& commons) {
    const ServerSettings& settings = commons.settings;
    const Rules rules = make_rules(options.game);
    const SeatSet players = seating.taken();

    const std::string_view usual = players.count() > most_players_in_a_small_maze ? large_maze : rules.default_maze;
    std::string_view maze = options.maze.empty() ? usual : options.maze;
    if (options.maze.empty() && !settings.maze_rotation.empty()) {
        maze = settings.maze_rotation[played_ % settings.maze_rotation.size()];
    }

    match::MatchPlan plan{.id = ++commons.last_match_id,
                          .settings = options.game,
                          .maze = settings.mazes.find(maze),
                          .lineup = {.players = players, .seed = first_seed_ + played_++},
                          .snapshot_rate = settings.snapshot_rate,
                          .delays_spectators = delays_spectators(options, seating)};
    if (std::exchange(last_mode_, options.game.mode) != options.game.mode) {
        rotation_ = draw_rotation(plan, rules, seating);
    }
    plan.lineup.rotation = rotation_ % players.count();
    rotation_ = plan.lineup.rotation + count_role(new_game(*plan.maze, rules, plan.lineup), Role::runner);
    return {plan, maze == usual || maze == rules.default_maze};
}

bool delays_spectators(const RoomOptions& options, const Seating& seating) {
    return seating.limits_sight() && !options.live_spectators;
}

}  // namespace gobblenet::rooms
