#include "common/net/channel/secure_channel.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "common/net/crypto/sodium.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline net {
namespace {

using Farewell = pb::SealedPacket::Farewell;

using namespace std::chrono_literals;

constexpr Duration keep_alive_interval = 400ms;
// If what fills the window was lost, only a further packet can bring the report that says so.
constexpr Duration probe_interval = 200ms;
// Twice the silence limit, so that a link that is down altogether ends as that.
constexpr Duration delivery_limit = 2 * silence_limit;

// How long a queue each may add to. Messages go first, since payloads depend on them.
constexpr Duration queue_for_payloads = 40ms;
constexpr Duration queue_for_messages = 70ms;
constexpr std::size_t unpaced_burst = 2 * max_payload_size;  // Any queue holds one full Ethernet packet.

// The rest is for the acknowledgement, the report, and the payload's own field.
constexpr std::size_t room_for_content = max_sent_datagram_size - max_sealing_overhead - 35;
static_assert(room_for_content >= max_payload_size && room_for_content >= max_fragment_size + fragment_overhead);
static_assert(static_cast<int>(Goodbye::Reason::not_allowed) == Farewell::Reason_MAX);

}  // namespace

SecureChannel::SecureChannel(const Cipher& cipher, PacketScratch& scratch, Time now)
    : scratch_(scratch), cipher_(cipher), last_sent_(now), meter_(now) {}

std::optional<SecureChannel::Received> SecureChannel::receive(std::string_view datagram, Time now, Duration waited) {
    const auto opened = cipher_.open(datagram, scratch_.plaintext);
    pb::SealedPacket& packet = scratch_.in;
    if (!opened || !packet.ParseFromArray(opened->plaintext.data(), static_cast<int>(opened->plaintext.size()))) {
        return std::nullopt;
    }
    meter_.count_received(*opened, datagram.size(), now, now - waited);
    if (const auto receipt = meter_.read_report(packet, now - waited)) budget_.read_receipt(*receipt);
    sender_.read_acknowledgement(packet);
    receiver_.read_fragments(packet);
    return Received{&packet, opened->newest};
}

void SecureChannel::queue_message(std::string_view bytes) {
    if (bytes.size() > max_message_size) throw std::length_error("a reliable message is longer than 64 KiB");
    // After a message that did not fit, no later one may arrive.
    queue_overflowed_ = queue_overflowed_ || !sender_.queue(bytes);
}

bool SecureChannel::may_send_payload(Time now) const {
    return held_.empty() && budget_.idle_at() <= now + queue_for_payloads;
}

bool SecureChannel::hold_back(std::string_view payload, Time now) {
    if (payload.size() > max_payload_size) throw std::length_error("a payload does not fit in a packet");
    if (std::exchange(burst_at_, now) != now) {
        burst_size_ = 0;
        held_.clear();  // This one is newer.
    }
    burst_size_ += payload.size();
    if (burst_size_ <= unpaced_burst || may_send_payload(now)) return false;
    held_.emplace_back(payload);
    return true;
}

Time SecureChannel::next_held_due() const {
    return held_.empty() ? Time::max() : budget_.idle_at() - queue_for_payloads;
}

Time SecureChannel::next_fragment_due() const {
    if (budget_.window_is_full()) return Time::max();
    return std::max(sender_.next_due(), budget_.idle_at() - queue_for_messages);
}

Time SecureChannel::undeliverable_at() const {
    return sender_.waiting_since() == Time::max() ? Time::max() : sender_.waiting_since() + delivery_limit;
}

bool SecureChannel::compose(std::string_view payload, Time now) {
    pb::SealedPacket& packet = scratch_.out;
    packet.Clear();
    // A long message is paced by reports, so each acknowledgement brings one.
    meter_.write_report(packet, now, receiver_.owes_acknowledgement());
    receiver_.write_acknowledgement(packet);
    if (next_fragment_due() <= now) {
        const std::size_t room = sender_.write_due(packet, room_for_content, now, meter_.retransmit_timeout());
        if (sender_.next_due() <= now || payload.size() > room) return false;
    }
    packet.mutable_payload()->assign(payload);
    return true;
}

std::string_view SecureChannel::seal(const pb::SealedPacket& packet, Time now) {
    DatagramBuffer& plaintext = scratch_.plaintext;
    if (!packet.SerializeToArray(plaintext.data(), static_cast<int>(plaintext.size()))) {
        throw std::length_error("a packet does not fit in a datagram");
    }
    const auto datagram = cipher_.seal(as_text(plaintext).substr(0, packet.GetCachedSize()), scratch_.datagram);
    last_sent_ = now;
    meter_.count_sent(cipher_.last_sent(), datagram.size(), now);
    budget_.spend(datagram.size(), now);
    return datagram;
}

Time SecureChannel::next_due() const {
    if (queue_overflowed_ || receiver_.overflowed() || receiver_.owes_acknowledgement() || meter_.owes_report()) {
        return last_sent_;
    }
    const Time due =
        std::min({next_fragment_due(), next_held_due(), stats().last_heard + silence_limit, undeliverable_at()});
    return std::clamp(due, last_sent_, last_sent_ + (budget_.window_is_full() ? probe_interval : keep_alive_interval));
}

std::optional<Goodbye::Reason> SecureChannel::failure(Time now) const {
    if (queue_overflowed_) return Goodbye::Reason::too_slow;
    if (receiver_.overflowed()) return Goodbye::Reason::protocol_error;
    if (now >= stats().last_heard + silence_limit) return Goodbye::Reason::timed_out;
    if (now >= undeliverable_at()) return Goodbye::Reason::undeliverable;
    return std::nullopt;
}

pb::SealedPacket write_farewell(const Goodbye& goodbye) {
    pb::SealedPacket packet;
    const int reason = static_cast<int>(goodbye.reason);
    Farewell& farewell = *packet.mutable_farewell();
    farewell.set_reason(Farewell::Reason_IsValid(reason) ? static_cast<Farewell::Reason>(reason) : Farewell::LEFT);
    farewell.set_text(goodbye.text.size() > max_payload_size ? printable(goodbye.text, max_payload_size)
                                                             : goodbye.text);
    return packet;
}

Goodbye read_farewell(const Farewell& farewell) {
    Goodbye goodbye =
        goodbye_for(Farewell::Reason_IsValid(farewell.reason()) ? static_cast<Goodbye::Reason>(farewell.reason())
                                                                : Goodbye::Reason::left);
    if (!farewell.text().empty()) goodbye.text = farewell.text();
    return goodbye;
}

}  // namespace gobblenet::inline net
