#include "server/rooms/room/ballot.hpp"

#include <utility>
#include <variant>

#include "common/lobby/typed_text.hpp"

namespace gobblenet::rooms {
namespace {

constexpr std::chrono::seconds vote_length{20};
constexpr std::chrono::seconds vote_cooldown{60};
constexpr std::chrono::minutes time_to_earn_a_voice{5};
constexpr int fewest_votes = 2;

}  // namespace

void Ballot::call(Motion motion, Time now) {
    const auto voters = members_.voters();
    if (motion_) throw Denial("Another vote is open. Wait until it has ended.");
    if (!voters.contains(motion.caller)) throw Denial("Only people with a seat can call a vote.");
    if (std::ssize(voters) < fewest_votes) throw Denial("A vote needs at least two people with a seat.");
    std::erase_if(may_call_at_, [&](const auto& entry) { return entry.second <= now; });
    const auto [entry, is_rested] = may_call_at_.try_emplace(motion.caller, now + vote_cooldown);
    if (!is_rested) throw Denial("You can call another vote in " + seconds_until(entry->second, now) + ".");
    votes_ = {{motion.caller, true}};
    ends_at_ = now + vote_length;
    motion_ = std::move(motion);
}

void Ballot::cast(const PublicKey& voter, bool yes) {
    if (!motion_) throw Denial("No vote is open.");
    if (!members_.voters().contains(voter)) throw Denial("Only people with a seat can vote.");
    if (!votes_.try_emplace(voter, yes).second) throw Denial("You have already voted.");
}

std::optional<Ballot::Outcome> Ballot::count(Time now) {
    if (!motion_) return std::nullopt;
    const auto [yes, undecided, needed] = tally();
    const bool passed = yes >= needed;
    if (!passed && yes + undecided >= needed && now < ends_at_) return std::nullopt;
    return Outcome{*std::exchange(motion_, std::nullopt), passed};
}

std::optional<VoteInfo> Ballot::info() const {
    if (!motion_) return std::nullopt;
    const Tally sums = tally();
    return VoteInfo{motion_->kick, motion_->caller_name, motion_->target_name, sums.yes, sums.needed, ends_at_};
}

// Friends who share the target's address, or have played here for a while, count in full against anyone but the owner.
bool Ballot::has_own_voice(const Member& voter) const {
    if (motion_->kick == nobody || voter.first().id <= motion_->kick) return true;
    if (motion_->target_is_owner) return false;
    return voter.origin() == motion_->target_origin ||
           voter.arrived_at + time_to_earn_a_voice <= ends_at_ - vote_length;
}

Ballot::Tally Ballot::tally() const {
    struct Voice {
        int voters = 0;
        int yes = 0;
        int no = 0;
    };
    std::map<std::variant<PublicKey, Ip>, Voice> voices;
    for (const auto& [key, member] : members_.voters()) {
        Voice& voice = has_own_voice(*member) ? voices[key] : voices[member->origin()];
        ++voice.voters;
        if (const auto vote = votes_.find(key); vote != votes_.end()) ++(vote->second ? voice.yes : voice.no);
    }
    Tally sums{.needed = std::max(fewest_votes, static_cast<int>(voices.size()) / 2 + 1)};
    for (const auto& [who, voice] : voices) {
        if (2 * voice.yes > voice.voters) {
            ++sums.yes;
        } else if (2 * voice.no < voice.voters) {
            ++sums.undecided;
        }
    }
    return sums;
}

}  // namespace gobblenet::rooms
