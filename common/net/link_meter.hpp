// Measures ping, loss and bandwidth. A few times a second each end reports the newest packet that it has, and how long
// it has had it; the rest of the time since that packet left was spent on the network.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/net/cipher.hpp"
#include "common/net/connection_stats.hpp"
#include "proto/transport.pb.h"

namespace gobblenet::inline net {

class LinkMeter {
public:
    explicit LinkMeter(Time now);

    void count_sent(std::uint64_t counter, std::size_t size, Time now);
    void count_received(const Cipher::Opened& opened, std::size_t size, Time now, Time arrived);

    void write_report(pb::SealedPacket& packet, Time now);
    void read_report(const pb::SealedPacket& packet, Time arrived);

    // How long to wait for an acknowledgement.
    Duration patience() const;

    const ConnectionStats& stats() const { return stats_; }

private:
    // The totals as the current second began.
    struct Mark {
        Time at;
        std::int64_t bytes_in = 0;
        std::int64_t bytes_out = 0;
        std::int64_t packets_in = 0;
        std::uint64_t newest = 0;
    };

    static constexpr std::size_t packets_remembered = 64;

    void close_second(Time now);

    ConnectionStats stats_;
    Mark mark_;
    std::uint64_t newest_ = 0;
    Time newest_arrived_;
    std::uint64_t reported_ = 0;
    Time next_report_ = Time::min();
    int samples_ = 0;
    float recently_expected_ = 0;
    float recently_received_ = 0;
    std::uint64_t last_sent_ = 0;
    // Apart, since a packet touches one entry and all the rest of its connection.
    std::vector<Time> sent_at_{packets_remembered};
};

}  // namespace gobblenet::inline net
