#include "common/net/channel/reliable.hpp"

#include <algorithm>
#include <utility>

#include "common/net/datagram.hpp"

namespace gobblenet::inline net {
namespace {

Duration backed_off(Duration retransmit_timeout, int attempts) {
    return std::max(retransmit_timeout,
                    std::min<Duration>(retransmit_timeout * (1 << std::min(attempts, 5)), std::chrono::seconds(1)));
}

}  // namespace

bool ReliableSender::queue(std::string_view message) {
    if (queued_bytes_ + message.size() > max_queued_bytes) return false;
    do {
        const std::string_view data = message.substr(0, max_fragment_size);
        message.remove_prefix(data.size());
        fragments_.push_back({std::string(data), !message.empty()});
        queued_bytes_ += sizeof(Fragment) + data.size();
    } while (!message.empty());
    slide_window();
    return true;
}

std::size_t ReliableSender::write_due(pb::SealedPacket& packet, std::size_t room, Time now,
                                      Duration retransmit_timeout) {
    if (next_due_ > now) return room;
    for (std::size_t i = 0; i < window(); ++i) {
        Fragment& fragment = fragments_[i];
        if (fragment.due > now) continue;
        const std::size_t size = fragment.data.size() + fragment_overhead;
        if (size > room) break;
        room -= size;
        fragment.first_sent = std::min(fragment.first_sent, now);
        fragment.due = now + backed_off(retransmit_timeout, fragment.attempts++);
        pb::SealedPacket::Fragment& written = *packet.add_fragments();
        written.set_number(first_ + i);
        written.set_data(fragment.data);
        written.set_more(fragment.more);
    }
    slide_window();
    return room;
}

void ReliableSender::read_acknowledgement(const pb::SealedPacket& packet) {
    if (waiting_since_ == Time::max()) return;
    const std::uint64_t next = packet.next_fragment();
    for (std::size_t i = 0; i < window(); ++i) {
        const std::uint64_t number = first_ + i;
        const bool arrived = number < next || (number > next && number - next <= fragment_window &&
                                               (packet.later_fragments() >> (number - next - 1) & 1) != 0);
        if (arrived) fragments_[i].due = Time::max();
    }
    slide_window();
}

void ReliableSender::slide_window() {
    for (; !fragments_.empty() && fragments_.front().due == Time::max(); ++first_) {
        queued_bytes_ -= sizeof(Fragment) + fragments_.front().data.size();
        fragments_.pop_front();
    }
    next_due_ = Time::max();
    for (std::size_t i = 0; i < window(); ++i) next_due_ = std::min(next_due_, fragments_[i].due);
    waiting_since_ = fragments_.empty() ? Time::max() : fragments_.front().first_sent;
}

void ReliableReceiver::read_fragments(const pb::SealedPacket& packet) {
    for (const pb::SealedPacket::Fragment& fragment : packet.fragments()) {
        acknowledgements_left_ = acknowledgement_copies;
        if (fragment.number() >= next_ && fragment.number() - next_ < fragment_window) {
            waiting_.try_emplace(fragment.number(), fragment);
        }
    }
}

std::optional<std::string> ReliableReceiver::next_message() {
    while (!overflowed_ && !waiting_.empty() && waiting_.begin()->first == next_) {
        const auto node = waiting_.extract(next_++);
        // A handler may have sent a packet since the last message, and the acknowledgement has moved on from that.
        acknowledgements_left_ = acknowledgement_copies;
        message_ += node.mapped().data();
        overflowed_ = message_.size() > max_message_size;
        if (!overflowed_ && !node.mapped().more()) return std::exchange(message_, {});
    }
    return std::nullopt;
}

void ReliableReceiver::write_acknowledgement(pb::SealedPacket& packet) {
    if (acknowledgements_left_ == 0) return;
    --acknowledgements_left_;
    std::uint64_t later = 0;
    for (const auto& [number, fragment] : waiting_) {
        if (number > next_) later |= std::uint64_t{1} << (number - next_ - 1);
    }
    packet.set_next_fragment(next_);
    packet.set_later_fragments(later);
}

}  // namespace gobblenet::inline net
