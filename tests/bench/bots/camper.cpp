#include "tests/bench/bots/camper.hpp"

#include <algorithm>

#include "common/bot/motion.hpp"
#include "common/game/queries.hpp"
#include "common/maze/path.hpp"

namespace gobblenet {
namespace {

class Camper {
public:
    Camper(Camp camp, Player bot) : camp_(camp), bot_(std::move(bot)) {}

    Direction operator()(const State& state, const Maze& maze, const Rules& rules, Seat seat) {
        const Direction hunting = bot_(state, maze, rules, seat);
        const Actor& self = state.actors[seat];
        if (self.role != Role::ghost || self.status != Status::roaming || self.blue) return hunting;
        pitch(state, maze, self);
        const bool intruder = std::ranges::any_of(state.actors, [&](const Actor& actor) {
            return is_running(actor) && tiles_apart(maze, centre_of(site_), actor.position) <= tag::sight_tiles;
        });
        const Tile tile = tile_of(self.position);
        if (intruder && tiles_apart(maze, centre_of(site_), self.position) <= 2 * tag::sight_tiles) return hunting;
        if (tile != decided_in_) {
            const Ways exits = maze.exits(tile);
            const Ways ways = state.tick >= self.reverse_ready ? exits : onward_ways(exits, opposite(way_back(self)));
            way_ = find_path(maze, tile, site_, ways).value_or(Path{}).first_step;
            decided_in_ = tile;
        }
        return way_;
    }

private:
    void pitch(const State& state, const Maze& maze, const Actor& self) {
        if (camp_ != Camp::last_dots) {
            site_ = tile_of(camp_ == Camp::fruit ? maze.plan().fruit : maze.plan().runner_starts.front().pixel);
        } else if (!state.dots.has(site_)) {
            const Tile here = tile_of(self.position);
            site_ = here;
            state.dots.for_each([&](Tile dot) {
                if (site_ == here || squared_distance(here, dot) < squared_distance(here, site_)) site_ = dot;
            });
        }
    }

    Camp camp_;
    Player bot_;
    Tile site_;
    Tile decided_in_;
    Direction way_ = Direction::none;
};

}  // namespace

Player camper(Camp camp, Skill skill, std::uint64_t seed) {
    return Camper(camp, bot_player(skill, seed));
}

Party party_with_camper(Camp camp) {
    return [camp](std::uint64_t seed) {
        std::vector<Player> players = bot_players(std::vector(4, Skill::normal), seed);
        players.front() = Camper(camp, players.front());
        return players;
    };
}

}  // namespace gobblenet
