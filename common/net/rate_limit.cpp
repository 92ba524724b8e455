#include "common/net/rate_limit.hpp"

namespace gobblenet::inline net {

bool OriginLimit::allows(const Ip& ip, Time now) const {
    const auto found = limits_.find(ip.origin());
    return found == limits_.end() || found->second.allows(now);
}

void OriginLimit::spend(const Ip& ip, Time now) {
    if (now >= next_sweep_) {
        std::erase_if(limits_, [now](const auto& entry) { return entry.second.is_rested(now); });
        next_sweep_ = now + std::chrono::seconds(10);
    }
    limits_.try_emplace(ip.origin(), rate_).first->second.spend(now);
}

}  // namespace gobblenet::inline net
