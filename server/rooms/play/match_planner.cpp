#include "server/rooms/play/match_planner.hpp"

#include <utility>

#include "common/game/queries.hpp"
#include "common/lobby/typed_text.hpp"
#include "common/net/crypto/sodium.hpp"
#include "common/wire/maze_wire.hpp"

namespace gobblenet::rooms {
namespace {

constexpr int most_players_in_a_small_maze = 8;
constexpr std::string_view large_maze = "arena";

// The seed decides among the rotations that grant the most wishes.
int draw_rotation(const match::MatchPlan& plan, const Rules& rules, const Occupants& occupants) {
    Lineup lineup = plan.lineup;
    const int players = lineup.players.count();
    const int drawn = Random::seeded(lineup.seed).below(players);
    int best = drawn;
    int most_granted = -1;
    for (int turn = 0; turn < players; ++turn) {
        lineup.rotation = drawn + turn;
        const State state = new_game(*plan.maze, rules, lineup);
        int granted = 0;
        for (const Seat seat : lineup.players) {
            const Wish fitting = state.actors[seat].role == Role::runner ? Wish::runner : Wish::ghost;
            granted += occupants[seat].wish == fitting ? 1 : 0;
        }
        if (granted <= most_granted) continue;
        most_granted = granted;
        best = lineup.rotation;
    }
    return best;
}

// Stored scores are filed under this, so it must never change for a maze.
std::string content_id(const Maze& maze) {
    pb::Maze message = encode_maze(maze);
    message.clear_name();
    const std::string content = message.SerializeAsString();
    std::array<std::uint8_t, crypto_generichash_BYTES_MIN> hash{};
    crypto_generichash(hash.data(), hash.size(), as_bytes(content), content.size(), nullptr, 0);
    std::array<char, 17> hex{};
    return sodium_bin2hex(hex.data(), hex.size(), hash.data(), hex.size() / 2);
}

}  // namespace

MatchPlanner::MatchPlanner(const ServerSettings& settings)
    : settings_(settings), first_seed_(settings.seed ? *settings.seed : secure_random()) {}

PlannedMatch MatchPlanner::next(int id, const RoomOptions& options, const Occupants& occupants) {
    const Rules rules = make_rules(options.game);
    const SeatSet players = taken_seats(occupants);

    const std::string_view usual = players.count() > most_players_in_a_small_maze ? large_maze : rules.default_maze;
    std::string_view maze = options.maze.empty() ? usual : options.maze;
    const std::vector<std::string>& in_turn = maze_rotation_.empty() ? settings_.maze_rotation : maze_rotation_;
    if (options.maze.empty() && !in_turn.empty()) maze = in_turn[played_ % in_turn.size()];

    match::MatchPlan plan{.id = id,
                          .settings = options.game,
                          .maze = settings_.mazes.find(maze),
                          .lineup = {.players = players, .seed = first_seed_ + played_++},
                          .snapshot_rate = settings_.snapshot_rate,
                          .delays_spectators = rules.sight_tiles > 0 && !options.live_spectators};
    if (std::exchange(last_mode_, options.game.mode) != options.game.mode) {
        rotation_ = draw_rotation(plan, rules, occupants);
    }
    plan.lineup.rotation = rotation_;
    rotation_ = plan.lineup.rotation + count_role(new_game(*plan.maze, rules, plan.lineup), Role::runner);
    Board board{options.game.mode, options.game.rule_set, 0};
    if (maze != usual) board.maze_name = plan.maze->plan().name;
    return {plan, options.bot_skill, located(board, settings_.mazes)};
}

Board located(Board board, const MazeCatalogue& mazes) {
    if (board.maze_name.empty()) return board;
    const auto maze = mazes.find(board.maze_name);
    if (!maze) throw Denial("This server has no maze called \"" + board.maze_name + "\".");
    board.maze = content_id(*maze);
    const bool is_default =
        board.maze == content_id(*mazes.find(make_rules({board.rule_set, board.mode}).default_maze));
    return is_default ? Board{board.mode, board.rule_set, board.runners, board.programs} : board;
}

RoomOptions checked_options(RoomOptions options, const MazeCatalogue& mazes, NoticeKind kind) {
    if (options.maze.empty()) return options;
    const auto maze = mazes.find(options.maze);
    if (!maze) throw Denial("This server has no maze called \"" + options.maze + "\". Pick one from its list.", kind);
    options.maze = maze->plan().name;
    return options;
}

}  // namespace gobblenet::rooms
