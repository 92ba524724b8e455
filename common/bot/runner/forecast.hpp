// Where the other actors may be in the next few seconds, and what meeting them there would mean for a runner.
// Times are in ticks from now.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/bot/distance_map.hpp"
#include "common/bot/motion.hpp"

namespace gobblenet::inline bot {

// A runner's stay in one tile.
struct Stay {
    int tile = 0;  // Its index.
    float enter = 0;
    float leave = 0;
    float powered_until = 0;  // By an energizer that it is yet to eat.
    SeatSet eaten;            // Whom it expects to have eaten by then.
};

struct Encounter {
    float risk = 0;    // The chance of being caught.
    float ghosts = 0;  // The chances of eating a ghost and a rival.
    float rivals = 0;
    SeatSet eaten;
    bool forestalled = false;  // Another runner is likely to get there first.
};

class Forecast {
public:
    // Follows the actors in `noticed` for as long as the runner needs for `depth` tiles, and only where they could
    // meet it. The work for each is bounded.
    void update(const Situation& situation, SeatSet noticed, int depth);

    // Adds a catch that is known to happen then and there.
    void add_catch(Tile tile, float time);

    Encounter meet(const Stay& stay) const;

    // How many ghosts and rivals may pass this tile within `window` of that time.
    int crowd(int tile, float time, float window) const;

private:
    struct Mover {
        float edible_until = 0;
        float harmful_from = 0;
        float harmful_until = 0;
        float reach = 0;  // It touches a runner this long before or after they share a tile.
        float wake = 0;   // It can turn on a runner who follows less than this behind.
        float turn_chance = 0;
        bool runner = false;
        bool opponent = false;
    };

    struct Visit {
        float enter = 0;
        float leave = 0;
        float chance = 0;
        std::int16_t next = 0;  // The same tile's next visit.
        std::uint8_t mover = 0;
    };

    struct Front {
        int tile = 0;
        Direction heading = Direction::none;
        float time = 0;
        float chance = 0;
    };

    static constexpr std::int16_t no_visit = -1;
    static constexpr int known_catch = max_seats;

    static Mover describe(const Situation& situation, const Actor& actor, const Pace& pace);
    static float risk_of(const Mover& mover, const Visit& visit, const Stay& stay);
    void add_roaming(const Situation& situation, Seat seat, const Pace& pace);
    void add_returning(const Situation& situation, Seat seat, const Pace& pace);
    void depart(const Actor& actor, const Pace& pace, Ways ways, float delay, float chance);
    void spread(Seat seat, const Pace& pace);
    bool is_long_gone(const Front& front) const;
    void record(int tile, Visit visit);

    const Maze* maze_ = nullptr;
    int depth_ = 0;
    float runner_tile_time_ = 0;
    float horizon_ = 0;
    DistanceMap from_runner_;
    std::array<Mover, max_seats + 1> movers_{};
    std::vector<Visit> visits_;
    std::vector<std::int16_t> first_visits_;  // By tile.
    std::vector<Front> fronts_;
    std::vector<Ways> entered_by_;  // By tile, during one spread.
};

}  // namespace gobblenet::inline bot
