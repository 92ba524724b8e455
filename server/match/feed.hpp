#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "common/wire/snapshot.hpp"

namespace gobblenet::match {

// The recent snapshots of one view. Viewers that have acknowledged the same one share its encoding.
class Feed {
public:
    Feed(int match, int history_size) : match_(match), history_size_(history_size) {}

    std::uint32_t newest_number() const { return history_.empty() ? 0 : history_.back()->number; }

    // Returns the slot for the caller to fill. Numbers must rise.
    Snapshot& add(std::uint32_t number);

    // The newest snapshot as one payload or as parts: a delta from that base if it is still held, or else whole.
    std::span<const std::string> encoded(std::uint32_t base_number);

private:
    struct Encoding {
        std::uint32_t number = 0;
        std::vector<std::string> payloads;
    };

    int match_;
    std::uint32_t history_size_;
    // Oldest first, and only as far back as a viewer may still need. On a good link that is two or three, which keeps
    // a server's rooms in its cache.
    std::vector<std::unique_ptr<Snapshot>> history_;
    std::uint32_t oldest_base_ = 0;    // Of those asked for with the newest snapshot.
    std::vector<Encoding> encodings_;  // By the base's age; 0 is whole.
};

}  // namespace gobblenet::match
