#include "server/rooms/members/kick_list.hpp"

namespace gobblenet::rooms {

void KickList::add(const PublicKey& key, const Ip& origin, Time now) {
    std::erase_if(kicks_, [&](const Kick& kick) { return kick.until <= now; });
    Kick& kick = kicks_.emplace_back(Kick{key, origin, now + std::chrono::minutes(10), {}});
    for (const auto& member : members_) {
        if (member->origin() == origin) kick.cleared.insert(member->player.key);
    }
}

void KickList::vouch_for(const PublicKey& key) {
    for (Kick& kick : kicks_) kick.cleared.insert(key);
}

KickList::Verdict KickList::judge(const PublicKey& key, const Ip& origin, Time now) const {
    bool is_suspect = false;
    for (const Kick& kick : kicks_) {
        if (kick.until <= now) continue;
        if (kick.key == key) return Verdict::kicked;
        is_suspect = is_suspect || (kick.origin == origin && !kick.cleared.contains(key));
    }
    if (!is_suspect) return Verdict::welcome;
    const auto is_housemate = [&](const auto& member) {
        return member->origin() == origin && !member->first().on_probation;
    };
    return std::ranges::any_of(members_, is_housemate) ? Verdict::probation : Verdict::same_address;
}

}  // namespace gobblenet::rooms
