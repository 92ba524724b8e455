// Keeps whoever was kicked out of a room for ten minutes.
//
// A key costs nothing, so a newcomer from the same address may be the same person. If nobody else from there is in the
// room, they are refused. Otherwise friends share that address, and the newcomer is on probation: they can watch, but
// get no seat and no chat until they are let in.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "server/rooms/members/members.hpp"

namespace gobblenet::rooms {

class KickList {
public:
    enum class Verdict : std::uint8_t { welcome, probation, same_address, kicked };

    explicit KickList(const Members& members) : members_(members) {}

    void add(const PublicKey& key, const Ip& origin, Time now);
    void vouch_for(const PublicKey& key);
    Verdict judge(const PublicKey& key, const Ip& origin, Time now) const;

private:
    struct Kick {
        PublicKey key;
        Ip origin;
        Time until;
        std::set<PublicKey> cleared;  // They were in the room at the time, or have been let in since.
    };

    const Members& members_;
    std::vector<Kick> kicks_;
};

}  // namespace gobblenet::rooms
