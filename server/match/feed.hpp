#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "common/wire/snapshot.hpp"

namespace gobblenet::match {

// In a payload, beside what all its recipients share: their own fields, and those of a part.
inline constexpr std::size_t room_for_receipts = 40;

// The recent snapshots of one view. Viewers that have acknowledged the same one share its encoding.
class Feed {
public:
    explicit Feed(int match) : match_(match) {}

    std::uint32_t newest_number() const { return history_.empty() ? 0 : history_.back()->number; }

    // Returns the slot for the caller to fill. Numbers must rise.
    Snapshot& add(std::uint32_t number);

    // Some viewer may yet acknowledge this snapshot or a later one. It holds until the next `add`.
    void keep_from(std::uint32_t number) { oldest_base_ = std::min(oldest_base_, number); }

    // The newest snapshot as one payload or as parts: a delta from that base if it is still held, or else whole.
    std::span<const std::string> encoded(std::uint32_t base_number);

private:
    struct Encoding {
        std::uint32_t number = 0;
        std::vector<std::string> payloads;
    };

    int match_;
    // Oldest first, and only as far back as a viewer may still need. On a good link that is two or three, which keeps
    // a server's rooms in its cache.
    std::vector<std::unique_ptr<Snapshot>> history_;
    std::uint32_t oldest_base_ = 0;
    std::vector<Encoding> encodings_;  // By the base's age; 0 is whole.
};

}  // namespace gobblenet::match
