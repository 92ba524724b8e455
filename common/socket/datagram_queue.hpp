#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/datagram.hpp"

namespace gobblenet::inline socket {

// Copies of datagrams in the order that they were added. Once it has grown, adding allocates nothing.
class DatagramQueue {
public:
    void add(const NetPath& path, std::string_view bytes, Time since) {
        entries_.push_back({path, since, bytes_.size(), bytes.size()});
        bytes_ += bytes;
    }

    // Its bytes last until the queue changes.
    Datagram at(std::size_t index, Time now) const {
        const Entry& entry = entries_[index];
        return {entry.path, std::string_view(bytes_).substr(entry.offset, entry.size), now - entry.since};
    }

    std::size_t size() const { return entries_.size(); }
    bool empty() const { return entries_.empty(); }

    void clear() {
        entries_.clear();
        bytes_.clear();
    }

private:
    struct Entry {
        NetPath path;
        Time since;
        std::size_t offset = 0;
        std::size_t size = 0;
    };

    std::vector<Entry> entries_;
    std::string bytes_;
};

}  // namespace gobblenet::inline socket
