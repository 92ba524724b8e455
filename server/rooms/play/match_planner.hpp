#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/match/match.hpp"
#include "server/rooms/play/occupant.hpp"
#include "server/rooms/server_settings.hpp"

namespace gobblenet::rooms {

struct PlannedMatch {
    match::MatchPlan plan;
    Board board;
};

// Plans a room's matches, one after another: their seeds, their mazes and who runs first.
class MatchPlanner {
public:
    explicit MatchPlanner(const ServerSettings& settings);

    PlannedMatch next(int id, const RoomOptions& options, const Occupants& occupants);

    // Games for a cup to go on with, which differ from each other and in which all these people have a part.
    std::vector<GameOffer> offer(const GameSettings& played, const GameSettings& owners,
                                 const Occupants& occupants) const;

    // Mazes to play in turn instead of the server's, unless it is empty.
    void set_maze_rotation(std::vector<std::string> mazes) { maze_rotation_ = std::move(mazes); }
    const std::vector<std::string>& mazes_in_turn() const;

private:
    const ServerSettings& settings_;
    std::vector<std::string> maze_rotation_;
    std::uint64_t first_seed_;
    std::size_t played_ = 0;
    std::optional<Mode> last_mode_;
    int rotation_ = 0;
};

// Fills in Board::maze from its maze_name. A copy of the rule set's own maze shares the default board.
Board located(Board board, const MazeCatalogue& mazes);

// Puts the maze's name as the server spells it. Throws a Denial of this kind if there is no such maze.
RoomOptions checked_options(RoomOptions options, const MazeCatalogue& mazes, NoticeKind kind);

}  // namespace gobblenet::rooms
