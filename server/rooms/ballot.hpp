// A room's votes, one at a time. They go by key, so a second window or a second person at one computer adds none.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "server/rooms/seating.hpp"

namespace gobblenet::rooms {

// The keys of the people who are seated and connected.
std::set<PublicKey> voters_in(const Seating& seating);

class Ballot {
public:
    struct Motion {
        PublicKey caller;
        std::string caller_name;
        PersonId kick = nobody;  // Nobody: to pause.
        PublicKey target{};
        std::string target_name{};
    };

    struct Outcome {
        Motion motion;
        bool passed = false;
    };

    // The caller votes yes. These two throw a Denial.
    void call(Motion motion, const Seating& seating, Time now);
    void cast(const PublicKey& voter, bool yes, const Seating& seating);

    // Closes the vote once it has passed, can no longer pass, or has run out of time.
    std::optional<Outcome> count(const Seating& seating, Time now);

    const std::optional<Motion>& motion() const { return motion_; }
    void withdraw() { motion_.reset(); }

    std::optional<VoteInfo> info(const Seating& seating) const;
    bool has_voted(const PublicKey& voter) const { return votes_.contains(voter); }

private:
    struct Tally {
        int yes = 0;
        int undecided = 0;
        int needed = 0;
    };

    Tally tally(const Seating& seating) const;

    std::optional<Motion> motion_;
    std::map<PublicKey, bool> votes_;
    Time ends_at_;
    std::map<PublicKey, Time> may_call_at_;
};

}  // namespace gobblenet::rooms
