#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/wire/snapshot.hpp"

namespace gobblenet {

// The recent snapshots of one view. Viewers that have acknowledged the same one share its encoding.
class Feed {
public:
    Feed(int match, int history_size) : match_(match), history_size_(history_size) {}

    std::uint32_t newest_number() const { return newest_; }

    // Returns the slot for the caller to fill. Numbers must rise.
    Snapshot& add(std::uint32_t number);

    // The newest snapshot as one payload or as parts: a delta from `base` if that is still held, or else whole.
    std::span<const std::string> encoded(std::uint32_t base);

private:
    struct Encoding {
        std::uint32_t number = 0;
        std::vector<std::string> payloads;
    };

    Snapshot& slot(std::uint32_t number) { return history_[number % history_.size()]; }

    int match_;
    int history_size_;
    std::uint32_t newest_ = 0;
    std::vector<Snapshot> history_;    // Empty until someone watches.
    std::vector<Encoding> encodings_;  // By the base's age; 0 is whole.
};

}  // namespace gobblenet
