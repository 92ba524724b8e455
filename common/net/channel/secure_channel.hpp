// One connection once its keys are agreed. Both ends run the same code.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

    // Sends the fragments that are due and that the budget allows, and with the last of them the payload. Of many
    // payloads at one moment, the later ones wait for the budget: a short queue would drop the same ones every time.
    template <class Transmit>
    void send_payload(std::string_view payload, Time now, const Transmit& transmit) {
        if (!hold_back(payload, now)) send(payload, now, transmit);
    }

    // Sends at least one packet, and all that is due.
    template <class Transmit>
    void flush(Time now, const Transmit& transmit) {
        if (next_held_due() > now) send({}, now, transmit);
        for (; next_held_due() <= now; held_.erase(held_.begin())) send(held_.front(), now, transmit);
    }

    // A packet that holds nothing else.
    std::string_view seal(const pb::SealedPacket& packet, Time now);

    // What was learnt of the old link says nothing of the new.
    void changed_path() { budget_ = {}; }

    // When to call `failure` and then `flush`, if there is no payload before.
    Time next_due() const;
    std::optional<Goodbye::Reason> failure(Time now) const;

    const ConnectionStats& stats() const { return meter_.stats(); }

private:
    template <class Transmit>
    void send(std::string_view payload, Time now, const Transmit& transmit) {
        do {
            if (compose(payload, now)) payload = {};
            transmit(seal(scratch_.out, now));
        } while (!payload.empty() || next_fragment_due() <= now);
    }

    bool hold_back(std::string_view payload, Time now);
    Time next_held_due() const;
    // Returns whether the payload went in.
    bool compose(std::string_view payload, Time now);
    Time next_fragment_due() const;
    Time undeliverable_at() const;

    PacketScratch& scratch_;
    Cipher cipher_;
    Time last_sent_;
    bool queue_overflowed_ = false;
    Time burst_at_;
    std::size_t burst_size_ = 0;
    std::vector<std::string> held_;
    ReliableSender sender_;
    ReliableReceiver receiver_;
    SendBudget budget_;
    LinkMeter meter_;
};

pb::SealedPacket write_farewell(const Goodbye& goodbye);
Goodbye read_farewell(const pb::SealedPacket::Farewell& farewell);

}  // namespace gobblenet::inline net
