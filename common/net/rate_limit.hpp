#pragma once

#include <algorithm>
#include <map>

#include "common/net/address.hpp"
#include "common/net/time.hpp"

namespace gobblenet::inline net {

// `burst` at once, and then one each `interval`.
struct Rate {
    int burst = 1;
    Duration interval{};
};

class RateLimit {
public:
    explicit RateLimit(Rate rate) : rate_(rate) {}

    bool allows(Time now) const { return full_at_ <= now + rate_.interval * (rate_.burst - 1); }
    void spend(Time now) { full_at_ = std::max(full_at_, now) + rate_.interval; }
    bool is_rested(Time now) const { return full_at_ <= now; }

private:
    Rate rate_;
    Time full_at_ = Time::min();
};

// A limit for each Ip::origin(). It forgets the origins that have rested.
class OriginLimit {
public:
    explicit OriginLimit(Rate rate) : rate_(rate) {}

    bool allows(const Ip& ip, Time now) const;
    void spend(const Ip& ip, Time now);

private:
    Rate rate_;
    std::map<Ip, RateLimit> limits_;
    Time next_sweep_ = Time::min();
};

}  // namespace gobblenet::inline net
