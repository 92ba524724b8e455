#include "common/bot/ghost_tactics.hpp"

#include <optional>

#include "common/bot/distance_map.hpp"
#include "common/bot/motion.hpp"
#include "common/game/queries.hpp"

namespace gobblenet {
namespace {

// Nothing in it outlives a decision, so all the ghosts on a thread share one.
struct GhostScratch {
    DistanceMap direct;
    DistanceMap own;
    DistanceMap team;
    DistanceMap escape;
};

class Tactics {
public:
    Tactics(const Situation& situation, const GhostTalent& talent, const Tracker& tracker, Ways ways,
            GhostScratch& maps)
        : situation_(situation), maze_(situation.maze), talent_(talent), tracker_(tracker), ways_(ways), maps_(maps) {}

    WayCosts weigh() {
        const Actor* quarry = choose_quarry();
        if (quarry == nullptr) {
            search();
        } else if (must_flee(*quarry)) {
            flee();
        } else {
            hunt(*quarry);
        }
        // The next reversal is two seconds off, so one must be worth it.
        costs_[way_back(situation_.self())] += situation_.self().blue ? 0.5F : 3;
        return costs_;
    }

private:
    // Adds `cost_of(the tile that it leads to)` to each way.
    template <typename Cost>
    void charge(Cost cost_of) {
        for (const Direction way : all_directions) {
            if (ways_.has(way)) costs_[way] += static_cast<float>(cost_of(maze_.neighbour(situation_.tile(), way)));
        }
    }

    template <typename Visitor>
    void for_each_mate(Visitor visit) const {
        for (const Actor& actor : situation_.state.actors) {
            if (&actor != &situation_.self() && actor.role == Role::ghost && actor.status == Status::roaming)
                visit(actor);
        }
    }

    // The nearest runner in sight that too many team-mates are not already nearer to.
    const Actor* choose_quarry() const {
        constexpr int enough_hunters = 3;
        constexpr int crowding_cost = 25;
        const Actor* quarry = nullptr;
        int least = tracker_.guesses().empty() ? DistanceMap::far : crowding_cost + 12;
        for (Seat seat = 0; seat < max_seats; ++seat) {
            if (!tracker_.seen().has(seat)) continue;
            const Actor& runner = situation_.state.actors[seat];
            const int distance = tiles_apart(maze_, situation_.self().position, runner.position);
            int nearer = 0;
            for_each_mate([&](const Actor& mate) {
                nearer += tiles_apart(maze_, mate.position, runner.position) < distance ? 1 : 0;
            });
            const int cost = distance + (nearer >= enough_hunters && talent_.flanks ? crowding_cost : 0);
            if (cost >= least) continue;
            quarry = &runner;
            least = cost;
        }
        return quarry;
    }

    bool must_flee(const Actor& quarry) const {
        const Actor& self = situation_.self();
        const int distance = tiles_apart(maze_, self.position, quarry.position);
        if (!self.blue) return false;
        // It may close in again once the fright will be over before they can meet.
        const float meeting = static_cast<float>(distance) * Pace(situation_, quarry).per_tile() / 2;
        return !talent_.squeezes || meeting < fright_ticks_left(situation_.state);
    }

    // Toward the most ground that it can reach before any runner.
    void flee() {
        constexpr int range = 12;
        DistanceMap& runners = maps_.direct;
        runners.reset(maze_);
        for (Seat seat = 0; seat < max_seats; ++seat) {
            if (tracker_.seen().has(seat)) runners.add_source(tile_of(situation_.state.actors[seat].position));
        }
        runners.flood_outward(4 * range);
        charge([&](Tile next) {
            start_from(maps_.own, next);
            maps_.own.flood_outward(range, [&](Tile tile, int steps) { return runners.at(tile) > 2 * steps; });
            return -2 * std::min(runners.at(next), 4 * range) - std::ssize(maps_.own.reached()) / 4;
        });
    }

    void hunt(const Actor& quarry) {
        const Tile target = tile_of(quarry.position);
        start_from(maps_.direct, target);
        maps_.direct.flood_inward(DistanceMap::far);
        int distance = DistanceMap::far;
        charge([&](Tile next) {
            distance = std::min(distance, maps_.direct.at(next));
            return 0;
        });
        if (talent_.squeezes && distance < 14) {
            squeeze(quarry);
        } else if (talent_.flanks) {
            flank(target, distance);
        } else {
            charge([&](Tile next) { return maps_.direct.at(next); });
        }
    }

    // Comes at the runner from a side that no nearer team-mate covers, if the detour is not too long.
    void flank(Tile target, int distance) {
        const int longest_detour = 16;
        DistanceMap& around = maps_.own;
        start_from(around, target);
        for_each_mate([&](const Actor& mate) {
            const Tile tile = tile_of(mate.position);
            if (maps_.direct.at(tile) <= distance) around.block(last_step_of_approach(tile));
        });
        around.flood_inward(distance + longest_detour);
        charge([&](Tile next) { return std::min(around.at(next), maps_.direct.at(next) + longest_detour); });
    }

    Tile last_step_of_approach(Tile tile) const {
        for (int steps = maps_.direct.at(tile); steps > 1 && steps < DistanceMap::far; --steps) {
            const Tile from = tile;
            for (const Direction way : all_directions) {
                const Tile next = maze_.neighbour(from, way);
                if (maze_.exits(from).has(way) && maps_.direct.at(next) < steps) tile = next;
            }
        }
        return tile;
    }

    // Leaves the runner the fewest tiles that it can reach before every ghost.
    void squeeze(const Actor& quarry) {
        const int range = 16;
        flood_from_mates(range);
        charge([&](Tile next) {
            start_from(maps_.own, next);
            maps_.own.flood_outward(range);
            maps_.escape.reset(maze_);
            maps_.escape.add_source(tile_of(quarry.position));
            maps_.escape.flood_outward(range, [&](Tile tile, int steps) {
                return steps <= maps_.own.at(tile) && steps < maps_.team.at(tile);
            });
            const auto room = static_cast<float>(maps_.escape.reached().size());
            return room * 0.5F + static_cast<float>(std::min(maps_.direct.at(next), 3 * range));
        });
    }

    // Toward the guesses, above all those that no team-mate is nearer to; away from them while frightened.
    void search() {
        constexpr int range = 70;
        const State& state = situation_.state;
        const bool afraid = situation_.self().blue && state.fright_left > half_steps_per_second;
        flood_from_mates(range);
        charge([&](Tile next) {
            start_from(maps_.own, next);
            maps_.own.flood_outward(range);
            const auto pull_of = [&](Tile tile) {
                const int steps = maps_.own.at(tile);
                const float share = steps < maps_.team.at(tile) || afraid ? 1 : 0.3F;
                return share * 600 / static_cast<float>(steps + 8);
            };
            float pull = 0;
            for (const Tracker::Guess& guess : tracker_.guesses())
                pull += pull_of(guess.tile) / static_cast<float>(tracker_.guesses().size());
            if (afraid) return pull;
            const bool fruit_helps = situation_.rules.sight_tiles > 0 && state.fruit_until > state.tick;
            return -pull - (fruit_helps ? pull_of(tile_of(maze_.plan().fruit)) * 0.5F : 0);
        });
    }

    // Readies a flood that does not pass through this ghost, which will not be turning round.
    void start_from(DistanceMap& map, Tile source) const {
        map.reset(maze_);
        map.add_source(source);
        map.block(situation_.tile());
    }

    void flood_from_mates(int range) {
        maps_.team.reset(maze_);
        for_each_mate([&](const Actor& mate) { maps_.team.add_source(tile_of(mate.position)); });
        maps_.team.flood_outward(range);
    }

    const Situation& situation_;
    const Maze& maze_;
    const GhostTalent& talent_;
    const Tracker& tracker_;
    Ways ways_;
    GhostScratch& maps_;
    WayCosts costs_;
};

}  // namespace

WayCosts weigh_ways(const Situation& situation, const GhostTalent& talent, const Tracker& tracker, Ways ways) {
    thread_local GhostScratch scratch;
    return Tactics(situation, talent, tracker, ways, scratch).weigh();
}

}  // namespace gobblenet
