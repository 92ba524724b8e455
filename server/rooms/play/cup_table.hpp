// Adds up a room's matches: the points of a cup, or without one a tally of wins.
#pragma once

#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "server/rooms/play/occupant.hpp"

namespace gobblenet::rooms {

class CupTable {
public:
    explicit CupTable(int length) { restart(length); }

    void restart(int length);
    // A match that was stopped does not count. Whoever has left keeps their points, in case they come back.
    void record(const Results& results, const Occupants& occupants);
    void disqualify(const PublicKey& key);
    void set_offers(std::vector<GameOffer> offers);

    const Cup& cup() const { return cup_; }
    int version() const { return version_; }  // Grows with every change.

private:
    // A key, a slot and a local player; or a bot's name.
    using Who = std::tuple<PublicKey, std::uint32_t, int, std::string>;

    struct Row : CupEntry {
        Who who;
    };

    void rank();

    Cup cup_;
    std::vector<Row> rows_;
    std::set<PublicKey> disqualified_;  // Since the last record: the match may have ended with them in it.
    int version_ = 0;
};

}  // namespace gobblenet::rooms
