// A room's words: what its people say, and the lines that tell of events.
#pragma once

#include <array>
#include <deque>
#include <map>
#include <string>
#include <string_view>

#include "server/rooms/messenger.hpp"
#include "server/rooms/room/members.hpp"

namespace gobblenet::rooms {

// What keeps spectators from telling the players what they see.
struct Secrecy {
    bool playing = false;
    bool limits_sight = false;
    bool live_spectators = false;

    bool is_spectator(const Member& member) const { return playing ? !member.is_seated() : member.still_watching; }
    bool speaks_apart(const Member& member) const { return is_spectator(member) && (limits_sight || !playing); }
    bool is_delayed(const Member& member) const { return speaks_apart(member) && !(playing && live_spectators); }
};

class Chat {
public:
    Chat(const Members& members, const Messenger& messenger) : members_(members), messenger_(messenger) {}

    void say(const Member& sender, std::string_view typed, const Secrecy& secrecy, Time now);  // Throws a Denial.
    void announce(const std::string& text) const;
    void tell(const Member& member, const Notice& notice) const;

    // Delayed spectators get the players' lines when their stream gets there.
    void deliver_late_lines(const Secrecy& secrecy, Time now);

private:
    struct LateLine {
        Time due;
        std::string message;
    };

    using FreeTimes = std::array<Time, 5>;  // When each of a sender's five lines may be used again.

    const Members& members_;
    const Messenger& messenger_;
    std::deque<LateLine> late_lines_;
    std::map<PlayerKey, FreeTimes> senders_;
};

}  // namespace gobblenet::rooms
