// One direction of a bad network, seeded and in virtual time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "common/maze/random.hpp"
#include "common/net/datagram.hpp"
#include "common/net/identity.hpp"

namespace gobblenet {

struct LinkQuality {
    // Each direction takes half of round_trip, give or take up to half of jitter, evenly spread. So "100 ± 20 ms" is
    // {100ms, 20ms}, and packets that are sent closer together than the jitter can change places.
    Duration round_trip{};
    Duration jitter{};
    int loss_percent = 0;  // These three apply to each direction.
    int duplicate_percent = 0;
    int straggler_percent = 0;  // Packets that take twice as long, and so arrive out of order.

    // Each direction has a bottleneck, whose queue drops what does not fit. Sizes count the IP and UDP headers, and
    // 0 is no limit.
    int bits_per_second = 0;
    std::size_t queue_bytes = 0;
    std::size_t mtu = 0;

    // As under TCP: everything arrives once and in order. A lost packet comes a round trip and 200 ms late, and holds
    // up all that are behind it.
    bool stream = false;
};

inline constexpr LinkQuality lan_link{std::chrono::milliseconds(2)};
inline constexpr LinkQuality wifi_link{std::chrono::milliseconds(30), std::chrono::milliseconds(10), 2};
inline constexpr LinkQuality far_link{std::chrono::milliseconds(100), std::chrono::milliseconds(20), 5};
inline constexpr LinkQuality awful_link{std::chrono::milliseconds(250), std::chrono::milliseconds(50), 25, 10, 10};
inline constexpr LinkQuality dead_link{{}, {}, 100};

class LossyLink {
public:
    struct Arrival {
        Time at;
        NetPath path;  // As it was given, so that one link can carry many clients.
        std::string bytes;

        // As a server sees it, if it reads its socket at `now`.
        Datagram read_at(Time now) const { return {path, bytes, now - at}; }
    };

    LossyLink(const LinkQuality& quality, std::uint64_t seed) : quality_(quality), random_(Random::seeded(seed)) {}

    void set_quality(const LinkQuality& quality) { quality_ = quality; }

    // Until then the bottleneck passes nothing, and its queue fills.
    void stall(Time until) { free_at_ = std::max(free_at_, until); }

    void send(std::string_view bytes, Time now, const NetPath& path = {});

    // The next datagram that has arrived by `now`.
    std::optional<Arrival> receive(Time now);

    // Time::max() if nothing is under way.
    Time next_arrival() const;

private:
    struct Queued {
        Time leaves_at;
        std::size_t size = 0;
    };

    std::optional<Time> pass_bottleneck(std::size_t size, Time now);
    Duration delay();

    LinkQuality quality_;
    Random random_;
    std::deque<Queued> queue_;
    std::size_t queued_bytes_ = 0;
    Time free_at_;
    Time last_in_stream_;
    std::multimap<Time, Arrival> under_way_;
};

// The same key for the same number. A client's retries are timed by its key, so this keeps a test repeatable.
Identity test_identity(int number);

}  // namespace gobblenet
