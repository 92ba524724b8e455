#include "server/match/feed.hpp"

#include "common/wire/snapshot_wire.hpp"
#include "server/match/match.hpp"

namespace gobblenet {
namespace {

// Leaves room for a part's own fields and the recipient's.
constexpr std::size_t max_shared_bytes = max_update_size - 48;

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
    history_.resize(history_size_);
    encodings_.resize(history_size_);
    newest_ = number;
    slot(number).number = number;
    return slot(number);
}

std::span<const std::string> Feed::encoded(std::uint32_t base) {
    const bool has_base = base != 0 && base < newest_ && newest_ - base < history_.size() && slot(base).number == base;
    Encoding& encoding = encodings_[has_base ? newest_ - base : 0];
    if (encoding.number != newest_) {
        static thread_local pb::Snapshot message;
        encode_snapshot(slot(newest_), has_base ? &slot(base) : nullptr, message);
        if (!has_base) message.set_match(match_);
        encoding.number = newest_;
        encoding.payloads.resize(1);
        message.SerializeToString(&encoding.payloads.front());
        if (encoding.payloads.front().size() > max_shared_bytes) split_into_parts(newest_, encoding.payloads);
    }
    return encoding.payloads;
}

}  // namespace gobblenet
