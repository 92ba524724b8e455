#include "server/rooms/play/match_planner.hpp"

#include <algorithm>
#include <utility>

#include "common/game/queries.hpp"
#include "common/lobby/daily_game.hpp"
#include "common/lobby/typed_text.hpp"
#include "common/net/crypto/sodium.hpp"
#include "common/wire/maze_wire.hpp"

namespace gobblenet::rooms {
namespace {

GameOffer offer_of(const GameSettings& game, const Maze& maze) {
    GameOffer offer{game, maze.plan().name, maze.width(), {}};
    for (const Cell& cell : maze.plan().cells) {
        const char floor = cell.item == Item::energizer ? 'o' : '.';
        offer.tiles += cell.terrain == Terrain::wall ? '#' : floor;
    }
    return offer;
}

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

    const std::string_view usual = usual_maze(rules, players.count());
    std::string_view maze = options.maze.empty() ? usual : options.maze;
    const std::vector<std::string>& in_turn = mazes_in_turn();
    if (options.maze.empty() && !in_turn.empty()) maze = in_turn[played_ % in_turn.size()];

    const std::optional<std::uint64_t> daily = daily_seed(maze);
    match::MatchPlan plan{.id = id,
                          .settings = options.game,
                          .maze = daily ? std::make_shared<const Maze>(daily_maze(maze)) : settings_.mazes.find(maze),
                          .lineup = {.players = players, .seed = daily.value_or(first_seed_ + played_++)},
                          .snapshot_rate = settings_.snapshot_rate,
                          .delays_spectators = rules.sight_tiles > 0 && !options.live_spectators};
    std::ranges::transform(occupants, plan.lineup.entrants.begin(), &Occupant::entrant);
    if (std::exchange(last_mode_, options.game.mode) != options.game.mode) {
        rotation_ = draw_rotation(plan, rules, occupants);
    }
    plan.lineup.rotation = rotation_;
    rotation_ = plan.lineup.rotation + count_role(new_game(*plan.maze, rules, plan.lineup), Role::runner);
    Board board{options.game.mode, options.game.rule_set, 0};
    board.by_time = ranks_by_time(board.mode, board.rule_set);
    if (maze != usual) board.maze_name = plan.maze->plan().name;
    return {plan, located(board, settings_.mazes)};
}

std::vector<GameOffer> MatchPlanner::offer(const GameSettings& played, const GameSettings& owners,
                                           const Occupants& occupants) const {
    const int players = taken_seats(occupants).count();
    const auto is_person = [](const Occupant& occupant) { return occupant.person != nobody; };
    const bool all_can_run = std::ranges::count_if(occupants, is_person) <= classic_runner_seats;
    Random random = Random::seeded(first_seed_ + played_);
    const int turn = random.below(games_on_offer);
    // The mode that was just played comes last, and its rule set not at all, so that a vote brings a change.
    const Mode other = played.mode == Mode::tag ? Mode::royale : Mode::tag;
    std::array modes{other, all_can_run ? Mode::classic : other, other == Mode::tag ? Mode::royale : Mode::tag};
    if (played.mode == Mode::classic) std::swap(modes[1], modes[2]);

    std::vector<GameOffer> offers;
    for (const Mode mode : modes) {
        const std::size_t further = 1 + (turn + offers.size()) % games_on_offer;
        const std::size_t rule_set = (static_cast<std::size_t>(played.rule_set) + further) % rule_set_names.size();
        GameSettings game{static_cast<RuleSet>(rule_set), mode};
        game.timed = mode == Mode::classic;  // Or nobody knows when the next match will be.
        if (mode == Mode::tag) {
            game.full_sight = owners.full_sight;
            game.target_score = owners.target_score;
        }
        const std::vector<std::string>& in_turn = mazes_in_turn();
        const Rules rules = make_rules(game);
        const std::string_view maze = in_turn.empty() ? usual_maze(rules, std::min(players, seat_count(rules)))
                                                      : in_turn[(played_ + offers.size()) % in_turn.size()];
        offers.push_back(offer_of(game, *settings_.mazes.find(maze)));
    }
    return offers;
}

const std::vector<std::string>& MatchPlanner::mazes_in_turn() const {
    return maze_rotation_.empty() ? settings_.maze_rotation : maze_rotation_;
}

Board located(Board board, const MazeCatalogue& mazes) {
    if (board.maze_name.empty()) return board;
    if (const auto date = daily_seed(board.maze_name)) {  // Making the maze would cost a tick dear.
        board.maze = "da000000" + std::to_string(*date);
        return board;
    }
    const auto maze = mazes.find(board.maze_name);
    if (!maze) throw Denial("This server has no maze called \"" + board.maze_name + "\".");
    board.maze = content_id(*maze);
    const bool is_default =
        board.maze == content_id(*mazes.find(make_rules({board.rule_set, board.mode}).default_maze));
    if (is_default) board.maze = board.maze_name = "";
    return board;
}

RoomOptions checked_options(RoomOptions options, const MazeCatalogue& mazes, NoticeKind kind) {
    if (options.maze.empty() || daily_seed(options.maze)) return options;
    const auto maze = mazes.find(options.maze);
    if (!maze) throw Denial("This server has no maze called \"" + options.maze + "\". Pick one from its list.", kind);
    options.maze = maze->plan().name;
    return options;
}

}  // namespace gobblenet::rooms
