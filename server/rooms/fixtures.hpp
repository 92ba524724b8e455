#pragma once

#include <cstdint>
#include <optional>

#include "server/rooms/commons.hpp"
#include "server/rooms/seating.hpp"

namespace gobblenet::rooms {

struct Fixture {
    match::MatchPlan plan;
    bool is_default_maze = true;
};

// Plans a room's matches, one after another: their seeds, their mazes and who runs first.
class Fixtures {
public:
    explicit Fixtures(const ServerSettings& settings);

    Fixture next(const RoomOptions& options, const Seating& seating, Commons& commons);

private:
    std::uint64_t first_seed_;
    std::size_t played_ = 0;
    std::optional<Mode> last_mode_;
    int rotation_ = 0;
};

// Whether spectators are kept spectator_lag behind the match.
bool delays_spectators(const RoomOptions& options, const Seating& seating);

}  // namespace gobblenet::rooms
