#include "common/bot/ghost/ghost_tactics.hpp"

#include <limits>

#include "common/bot/distance_map.hpp"
#include "common/bot/motion.hpp"

namespace gobblenet::inline bot {
namespace {

// A reversal starts a cooldown, so it must save this many tiles.
constexpr int reversal_cost = 3;

// Nothing in it outlives a decision, so all the ghosts on a thread share one.
struct GhostScratch {
    DistanceMap runners;  // To the target while hunting; from the runners while fleeing.
    DistanceMap own;
    DistanceMap team;
};

class Tactics {
public:
    Tactics(const Situation& situation, const GhostTalent& talent, const Tracker& tracker, Ways ways,
            GhostScratch& maps)
        : situation_(situation), maze_(situation.maze), talent_(talent), tracker_(tracker), ways_(ways), maps_(maps) {
        for (Seat seat = 0; seat < max_seats; ++seat) {
            const bool in_play = actor(seat).role == Role::ghost && actor(seat).status == Status::roaming;
            if (in_play && seat != situation.seat) mates_.insert(seat);
        }
    }

    WayCosts weigh() {
        if (must_flee()) {
            flee();
        } else if (const Seat quarry = choose_quarry(); quarry != no_seat) {
            hunt(quarry);
        } else {
            search();
        }
        costs_[way_back(situation_.self())] += situation_.self().blue ? 0.5F : reversal_cost;
        return costs_;
    }

private:
    const Actor& actor(Seat seat) const { return situation_.state.actors[seat]; }
    Tile tile_at(Seat seat) const { return tile_of(actor(seat).position); }
    int apart(Seat first, Seat second) const {
        return tiles_apart(maze_, actor(first).position, actor(second).position);
    }

    // Adds `cost_of(the tile that it leads to)` to each way.
    template <typename Cost>
    void charge(Cost cost_of) {
        for (const Direction way : ways_)
            costs_[way] += static_cast<float>(cost_of(maze_.neighbour(situation_.tile(), way)));
    }

    // Readies a flood that does not pass through this ghost, which will not be turning round.
    void start_from(DistanceMap& map, Tile source) const {
        map.reset(maze_);
        map.add_source(source);
        map.block(situation_.tile());
    }

    // A cunning ghost closes in again once the fright will be over before it can meet a runner.
    bool must_flee() const {
        if (!situation_.self().blue) return false;
        constexpr float surprise = 2.5F * ticks_per_second;  // How soon a hidden runner might turn up.
        float meeting = tracker_.guesses().empty() ? std::numeric_limits<float>::max() : surprise;
        for (const Seat runner : tracker_.seen()) {
            const auto tiles = static_cast<float>(apart(situation_.seat, runner));
            meeting = std::min(meeting, tiles * Pace(situation_, actor(runner)).per_tile() * 0.6F);
        }
        return !talent_.cunning || meeting < fright_ticks_left(situation_, situation_.self());
    }

    // Away from the runners, or from the guesses if none is in sight, toward the most ground that it can reach first.
    void flee() {
        constexpr int range = 12;
        constexpr int safe_distance = 4 * range;
        DistanceMap& runners = maps_.runners;
        runners.reset(maze_);
        for (const Seat seat : tracker_.seen()) runners.add_source(tile_at(seat));
        if (tracker_.seen().empty()) {
            for (const Tracker::Guess& guess : tracker_.guesses()) runners.add_source(guess.tile);
        }
        runners.flood_outward(safe_distance);
        charge([&](Tile next) {
            start_from(maps_.own, next);
            maps_.own.flood_outward(range, [&](int tile, int steps) { return runners.at(tile) > 2 * steps; });
            // Ghosts that flee in a bunch are eaten in a chain.
            int company = 0;
            for (const Seat mate : mates_) company += maps_.own.at(tile_at(mate)) < range / 2 ? 1 : 0;
            return company * 2 - 2 * std::min(runners.at(next), safe_distance) - maps_.own.tiles_reached() / 4;
        });
    }

    // The nearest runner in sight who does not have enough hunters already. With only such runners in sight and others
    // hidden, a ghost that is not close to any goes searching.
    Seat choose_quarry() const {
        constexpr int crowding_cost = 25;
        constexpr int close = 12;
        Seat quarry = no_seat;
        int least = tracker_.guesses().empty() ? DistanceMap::unreached : crowding_cost + close;
        for (const Seat runner : tracker_.seen()) {
            const int distance = apart(situation_.seat, runner);
            int nearer = 0;
            for (const Seat mate : mates_) nearer += apart(mate, runner) < distance ? 1 : 0;
            const int cost = distance + (nearer >= tag::ghosts_per_runner ? crowding_cost : 0);
            if (cost >= least || distance > talent_.notice_tiles) continue;
            quarry = runner;
            least = cost;
        }
        return quarry;
    }

    void hunt(Seat quarry) {
        constexpr int pouncing_distance = 3;
        Tile target = tile_at(quarry);
        int distance = measure_to(target);
        if (talent_.cunning && distance > pouncing_distance && !mates_ahead(distance).empty()) {
            target = next_junction(quarry);
            distance = measure_to(target);
        }
        flank(target, distance);
    }

    int measure_to(Tile target) {
        start_from(maps_.runners, target);
        return flood_to_self(maps_.runners, DistanceMap::unreached);
    }

    // Floods until no other way of this ghost's can be its best, and returns the distance after the best one.
    int flood_to_self(DistanceMap& map, int limit) const {
        int distance = DistanceMap::unreached;
        for (int range = 0; distance >= DistanceMap::unreached && range < limit && !map.is_complete();) {
            range = std::min(range + reversal_cost, limit);
            map.flood_inward(range);
            for (const Direction way : ways_)
                distance = std::min(distance, map.at(maze_.neighbour(situation_.tile(), way)));
        }
        map.flood_inward(std::min(distance + std::max(reversal_cost, head_start()), limit));
        return distance;
    }

    // Whoever tails a runner seldom makes the catch, so a cunning ghost leaves that to anyone who is about as near.
    int head_start() const { return talent_.cunning ? 3 : 0; }

    SeatSet mates_ahead(int distance) const {
        SeatSet ahead;
        for (const Seat mate : mates_) {
            if (maps_.runners.at(tile_at(mate)) <= distance + head_start()) ahead.insert(mate);
        }
        return ahead;
    }

    // Where a runner who is being followed must go; or the runner's own tile, if this ghost stands in the way.
    Tile next_junction(Seat runner) const {
        constexpr int longest_corridor = 12;
        Tile tile = tile_at(runner);
        Direction heading = actor(runner).heading;
        for (int steps = 0; steps < longest_corridor; ++steps) {
            const Ways ways = onward_ways(maze_.exits(tile), heading);
            if (ways.count() != 1) break;
            heading = first_of(ways);
            tile = maze_.neighbour(tile, heading);
            if (tile == situation_.tile()) return tile_at(runner);
        }
        return tile;
    }

    // Comes at the target from a side that no team-mate ahead of it covers, if the detour is not too long.
    void flank(Tile target, int distance) {
        const SeatSet ahead = mates_ahead(distance);
        DistanceMap& around = ahead.empty() ? maps_.runners : maps_.own;
        if (!ahead.empty()) {
            start_from(around, target);
            for (const Seat mate : ahead) around.block(last_step_from(tile_at(mate)));
            flood_to_self(around, distance + talent_.longest_detour);
        }
        charge([&](Tile next) { return std::min(around.at(next), maps_.runners.at(next) + talent_.longest_detour); });
    }

    // The tile beside the target on a shortest way there.
    Tile last_step_from(Tile tile) const {
        int index = maze_.index_of(tile);
        for (int steps = maps_.runners.at(index); steps > 1 && steps < DistanceMap::unreached; --steps) {
            for (const int next : maze_.links_from(index)) {
                if (maps_.runners.at(next) < steps) index = next;
            }
        }
        return maze_.tile_at(index);
    }

    // Toward the guesses and a fruit that widens its sight, above all those that no team-mate is nearer to.
    void search() {
        constexpr int range = 70;
        maps_.team.reset(maze_);
        for (const Seat mate : mates_) maps_.team.add_source(tile_at(mate));
        maps_.team.flood_outward(range);
        const bool fruit_helps =
            situation_.rules.sight_tiles > 0 && situation_.state.fruit_until > situation_.state.tick;
        const auto guess_count = static_cast<float>(tracker_.guesses().size());
        charge([&](Tile next) {
            start_from(maps_.own, next);
            maps_.own.flood_outward(range);
            float pull = fruit_helps ? pull_of(tile_of(maze_.plan().fruit)) * 0.5F : 0;
            for (const Tracker::Guess& guess : tracker_.guesses()) pull += pull_of(guess.tile) / guess_count;
            return -pull;
        });
    }

    // Falls with distance, on a scale where it can outweigh a reversal.
    float pull_of(Tile tile) const {
        const int steps = maps_.own.at(tile);
        const float share = steps < maps_.team.at(tile) ? 1 : 0.15F;
        return share * 800 / static_cast<float>(steps + 8);
    }

    const Situation& situation_;
    const Maze& maze_;
    const GhostTalent& talent_;
    const Tracker& tracker_;
    Ways ways_;
    GhostScratch& maps_;
    SeatSet mates_;
    WayCosts costs_;
};

}  // namespace

WayCosts weigh_ways(const Situation& situation, const GhostTalent& talent, const Tracker& tracker, Ways ways) {
    static thread_local GhostScratch scratch;
    return Tactics(situation, talent, tracker, ways, scratch).weigh();
}

}  // namespace gobblenet::inline bot
