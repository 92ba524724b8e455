// A room's votes, one at a time. They go by key, so a second window or a second person at one computer adds none.
// Keys cost nothing, so in a vote to kick, those who came after the target from one address have one voice together.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/rooms/members/members.hpp"

namespace gobblenet::rooms {

class Ballot {
public:
    struct Motion {
        PublicKey caller;
        std::string caller_name;
        PersonId kick = nobody;  // Nobody: to pause.
        PublicKey target{};
        std::string target_name{};
        Ip target_origin{};
        bool target_is_owner = false;
    };

    struct Outcome {
        Motion motion;
        bool passed = false;
    };

    explicit Ballot(const Members& members) : members_(members) {}

    // The caller votes yes. These two throw a Denial.
    void call(Motion motion, Time now);
    void cast(const PublicKey& voter, bool yes);

    // Closes the vote once it has passed, can no longer pass, or has run out of time.
    std::optional<Outcome> count(Time now);

    bool is_about(PersonId kick) const { return motion_ && motion_->kick == kick; }
    void withdraw() { motion_.reset(); }

    std::optional<VoteInfo> info() const;
    bool has_voted(const PublicKey& voter) const { return votes_.contains(voter); }

private:
    struct Tally {
        int yes = 0;
        int undecided = 0;
        int needed = 0;
    };

    bool has_own_voice(const Member& voter) const;
    Tally tally() const;

    const Members& members_;
    std::optional<Motion> motion_;
    std::map<PublicKey, bool> votes_;
    Time ends_at_;
    std::map<PublicKey, Time> may_call_at_;
};

}  // namespace gobblenet::rooms
