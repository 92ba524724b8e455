// Where the other actors may be in the next few seconds, and what meeting them there would mean for a runner.
// Times are in ticks from now.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/bot/motion.hpp"

namespace gobblenet {

// A runner's stay in one tile.
struct Stay {
    Tile tile;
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
    // Looks `horizon` ticks ahead for the actors in `noticed`, with a bounded amount of work for each.
    void update(const Situation& situation, SeatSet noticed, float horizon);

    // Adds a catch that is known to happen then and there.
    void add_catch(Tile tile, float time);

    Encounter meet(const Stay& stay) const;

    // How many ghosts and rivals may pass this tile within `window` of that time.
    int crowd(Tile tile, float time, float window) const;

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
        Tile tile;
        Direction heading = Direction::none;
        float time = 0;
        float chance = 0;
    };

    static constexpr std::int16_t no_visit = -1;
    static constexpr int known_catch = max_seats;

    static Mover describe(const Situation& situation, const Actor& actor);
    static float risk_of(const Mover& mover, const Visit& visit, const Stay& stay);
    void add_roaming(const Situation& situation, Seat seat);
    void add_returning(const Situation& situation, Seat seat);
    void depart(const Actor& actor, const Pace& pace, Ways ways, float delay, float chance);
    void spread(Seat seat, const Pace& pace);
    void record(Tile tile, Visit visit);

    const Maze* maze_ = nullptr;
    float horizon_ = 0;
    std::array<Mover, max_seats + 1> movers_{};
    std::vector<Visit> visits_;
    std::vector<std::int16_t> first_visits_;  // By tile.
    std::vector<Front> fronts_;
    std::vector<Ways> entered_by_;  // By tile, for one mover at a time.
};

}  // namespace gobblenet
