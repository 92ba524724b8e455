// A room's words: what its people say, and the lines that tell of events.
#pragma once

#include <array>
#include <deque>
#include <map>
#include <string>
#include <string_view>

#include "common/net/rate_limit.hpp"
#include "server/rooms/members/members.hpp"
#include "server/rooms/messenger.hpp"

namespace gobblenet::rooms {

// What keeps spectators from telling the players what they see.
struct Secrecy {
    bool playing = false;
    bool limits_sight = false;
    bool live_spectators = false;

    // A TV is on the players' side, since they can see it.
    bool is_spectator(const Member& member) const {
        return !member.tv && (playing ? !member.is_seated() : member.still_watching);
    }
    bool speaks_apart(const Member& member) const { return is_spectator(member) && (limits_sight || !playing); }
    bool is_delayed(const Member& member) const { return speaks_apart(member) && !(playing && live_spectators); }
};

class Chat {
public:
    Chat(const Members& members, const Messenger& messenger) : members_(members), messenger_(messenger) {}

    void say(const Member& sender, std::string_view typed, const Secrecy& secrecy, Time now);  // Throws a Denial.
    void announce(const std::string& text) const;
    void tell(const Member& member, const Notice& notice) const;

    // Comings and goings. An address whose clients keep leaving as soon as they have come is restless: the room hears
    // no more of them, or from them until they have stayed for a moment.
    void announce_move(const Member& member, const std::string& text, Time now) const;
    void note_departure(const Member& member, Time now);
    void check_may_speak(const Member& member, Time now) const;  // Throws a Denial.

    // What people have said of late, the oldest first. It is kept nowhere else.
    const std::deque<ChatLine>& recent() const { return recent_; }
    void send_recent(const Member& moderator, const Secrecy& secrecy) const;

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
    OriginLimit short_stays_{{3, std::chrono::seconds(15)}};
    std::deque<ChatLine> recent_;
};

}  // namespace gobblenet::rooms
