// One connection once its keys are agreed. Both ends run the same code.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/net/channel/link_meter.hpp"
#include "common/net/channel/reliable.hpp"
#include "common/net/channel/send_budget.hpp"
#include "common/net/crypto/cipher.hpp"
#include "common/net/goodbye.hpp"

namespace gobblenet::inline net {

inline constexpr Duration silence_limit = std::chrono::seconds(10);
inline constexpr int goodbye_copies = 3;

// Memory that all of an endpoint's channels share, so that a packet allocates nothing and stays in the cache.
struct PacketScratch {
    pb::SealedPacket in;
    pb::SealedPacket out;
    DatagramBuffer plaintext{};
    DatagramBuffer datagram{};
};

// What it returns lies in the scratch, and lasts until the next packet in that direction.
class SecureChannel {
public:
    struct Received {
        const pb::SealedPacket* packet = nullptr;
        bool newest = false;
    };

    SecureChannel(const Cipher& cipher, PacketScratch& scratch, Time now);

    // Empty unless the datagram is authentic and new. Then take the messages that it has completed.
    std::optional<Received> receive(std::string_view datagram, Time now, Duration waited);
    std::optional<std::string> next_message() { return receiver_.next_message(); }

    void queue_message(std::string_view bytes);

    bool may_send_payload(Time now) const;

    // Sends at least one packet: the fragments that are due and that the budget allows, and with the last of them the
    // payload, if there is one.
    template <class Transmit>
    void send(std::string_view payload, Time now, const Transmit& transmit) {
        do {
            if (compose(payload, now)) payload = {};
            transmit(seal(scratch_.out, now));
        } while (!payload.empty() || next_fragment_due() <= now);
    }

    // A packet that holds nothing else.
    std::string_view seal(const pb::SealedPacket& packet, Time now);

    // What was learnt of the old link says nothing of the new.
    void changed_path() { budget_ = {}; }

    // When to call `failure` and then `send`, if there is no payload before.
    Time next_due() const;
    std::optional<Goodbye::Reason> failure(Time now) const;

    const ConnectionStats& stats() const { return meter_.stats(); }

private:
    // Returns whether the payload went in.
    bool compose(std::string_view payload, Time now);
    Time next_fragment_due() const;
    Time undeliverable_at() const;

    PacketScratch& scratch_;
    Cipher cipher_;
    Time last_sent_;
    bool queue_overflowed_ = false;
    ReliableSender sender_;
    ReliableReceiver receiver_;
    SendBudget budget_;
    LinkMeter meter_;
};

pb::SealedPacket write_farewell(const Goodbye& goodbye);
Goodbye read_farewell(const pb::SealedPacket::Farewell& farewell);

}  // namespace gobblenet::inline net
