// Measures ping, loss and bandwidth. A few times a second each end reports the newest packet that it has, and how long
// it has had it; the rest of the time since that packet left was spent on the network.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "common/net/connection_stats.hpp"
#include "common/net/crypto/cipher.hpp"
#include "proto/transport.pb.h"

namespace gobblenet::inline net {

// What a report tells of the packets that this end has sent.
struct DeliveryReceipt {
    Duration round_trip{};  // Of the newest one that has arrived.
    Time confirmed_at;      // When the report would have come, had it left as that packet arrived.
    std::int64_t later_packets = 0;
    std::int64_t later_bytes = 0;
    float loss = 0;
};

class LinkMeter {
public:
    explicit LinkMeter(Time now);

    void count_sent(std::uint64_t counter, std::size_t size, Time now);
    void count_received(const Cipher::Opened& opened, std::size_t size, Time now, Time arrived);

    // After a silence the other end may be holding back until it hears what has arrived.
    bool owes_report() const { return owes_report_; }
    void write_report(pb::SealedPacket& packet, Time now, bool even_if_early);
    std::optional<DeliveryReceipt> read_report(const pb::SealedPacket& packet, Time arrived);

    // How long to wait for an acknowledgement.
    Duration retransmit_timeout() const;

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

    // Both wrap round.
    struct SentPacket {
        std::uint32_t at_us = 0;
        std::uint32_t bytes_so_far = 0;
    };

    static constexpr std::size_t packets_remembered = 256;

    void smooth_round_trip(Duration sample);
    void close_second(Time now);

    ConnectionStats stats_;
    Mark mark_;
    std::uint64_t newest_ = 0;
    Time newest_arrived_;
    std::uint64_t reported_ = 0;
    Time next_report_ = Time::min();
    bool owes_report_ = false;
    std::uint64_t newest_echoed_ = 0;
    Duration last_sample_{};
    int samples_ = 0;
    float recently_expected_ = 0;
    float recently_received_ = 0;
    std::uint64_t last_sent_ = 0;
    // Apart, since a packet touches one entry and all the rest of its connection.
    std::vector<SentPacket> sent_{packets_remembered};
};

}  // namespace gobblenet::inline net
