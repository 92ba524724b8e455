// Reliable ordered messages: cut into numbered fragments, each repeated until it is acknowledged.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "common/net/time.hpp"
#include "proto/transport.pb.h"

namespace gobblenet::inline net {

inline constexpr std::size_t max_fragment_size = 453;
inline constexpr std::size_t fragment_overhead = 20;  // The most that protobuf adds.
inline constexpr std::size_t fragment_window = 64;
inline constexpr std::size_t max_queued_bytes = std::size_t{1} << 20;

class ReliableSender {
public:
    // False if the queue is full.
    bool queue(std::string_view message);

    // Adds the fragments that are due and fit in `room` bytes, and returns the room that is left.
    std::size_t write_due(pb::SealedPacket& packet, std::size_t room, Time now, Duration retransmit_timeout);

    void read_acknowledgement(const pb::SealedPacket& packet);

    Time next_due() const { return next_due_; }

    // Since when the oldest fragment has gone unacknowledged; Time::max() if none is under way.
    Time waiting_since() const { return waiting_since_; }

private:
    struct Fragment {
        std::string data;
        bool more = false;
        int attempts = 0;
        Time due = Time::min();  // Time::max() once acknowledged.
        Time first_sent = Time::max();
    };

    void slide_window();
    std::size_t window() const { return std::min(fragments_.size(), fragment_window); }

    Time next_due_ = Time::max();
    Time waiting_since_ = Time::max();
    std::uint64_t first_ = 0;  // The number of the front fragment.
    std::size_t queued_bytes_ = 0;
    std::deque<Fragment> fragments_;
};

class ReliableReceiver {
public:
    void read_fragments(const pb::SealedPacket& packet);

    // Call it until it is empty after each packet.
    std::optional<std::string> next_message();

    // The other end has sent a message that is longer than any may be.
    bool overflowed() const { return overflowed_; }

    bool owes_acknowledgement() const { return acknowledgements_left_ == acknowledgement_copies; }
    void write_acknowledgement(pb::SealedPacket& packet);

private:
    // The first is worth a packet of its own; the others ride along, in case it is lost.
    static constexpr int acknowledgement_copies = 3;

    int acknowledgements_left_ = 0;
    bool overflowed_ = false;
    std::uint64_t next_ = 0;
    std::map<std::uint64_t, pb::SealedPacket::Fragment> waiting_;
    std::string message_;
};

}  // namespace gobblenet::inline net
