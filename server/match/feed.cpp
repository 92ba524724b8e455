#include "server/match/feed.hpp"

#include <algorithm>
#include <ranges>
#include <tuple>

#include "common/net/datagram.hpp"
#include "common/wire/snapshot_wire.hpp"

namespace gobblenet::match {
namespace {

constexpr std::size_t max_shared_bytes = max_payload_size - room_for_receipts;

void split_into_parts(std::uint32_t number, std::vector<std::string>& payloads) {
    const std::string bytes = std::move(payloads.front());
    payloads.resize((bytes.size() + max_shared_bytes - 1) / max_shared_bytes);
    pb::Snapshot message;
    message.set_number(number);
    pb::Snapshot::Part& part = *message.mutable_part();
    part.set_count(static_cast<std::uint32_t>(payloads.size()));
    for (std::uint32_t index = 0; index < payloads.size(); ++index) {
        part.set_index(index);
        part.set_data(bytes.substr(index * max_shared_bytes, max_shared_bytes));
        payloads[index] = message.SerializeAsString();
    }
}

}  // namespace

Snapshot& Feed::add(std::uint32_t number) {
    const auto kept = std::ranges::find_if(history_, [&](const auto& snapshot) {
        return snapshot->number >= oldest_base_ && number - snapshot->number <= max_base_age;
    });
    auto slot = kept == history_.begin() ? std::make_unique<Snapshot>() : std::move(history_.front());
    history_.erase(history_.begin(), kept);
    slot->number = oldest_base_ = number;
    return *history_.emplace_back(std::move(slot));
}

std::span<const std::string> Feed::encoded(std::uint32_t base_number) {
    const Snapshot& newest = *history_.back();
    const auto found = std::ranges::find(history_, base_number, [](const auto& snapshot) { return snapshot->number; });
    const Snapshot* base = found == history_.end() || base_number == newest.number ? nullptr : found->get();
    const std::size_t age = base != nullptr ? newest.number - base_number : 0;
    if (encodings_.size() <= age) encodings_.resize(age + 1);
    Encoding& encoding = encodings_[age];
    if (encoding.number != newest.number) {
        static thread_local pb::Snapshot message;
        encode_snapshot(newest, base, message);
        if (base == nullptr) message.set_match(match_);
        encoding.number = newest.number;
        encoding.payloads.resize(1);
        std::ignore = message.SerializeToString(&encoding.payloads.front());
        if (encoding.payloads.front().size() > max_shared_bytes) split_into_parts(newest.number, encoding.payloads);
    }
    return encoding.payloads;
}

}  // namespace gobblenet::match
