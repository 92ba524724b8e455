#pragma once

#include <functional>
#include <mutex>
#include <string_view>
#include <utility>

#include "common/socket/datagram_queue.hpp"

namespace gobblenet::web {

// Datagrams on their way from one thread to another. Like a socket's buffer, it drops what it has no room for.
class Mailbox {
public:
    void put(const NetPath& path, std::string_view bytes, Time now) {
        const std::scoped_lock lock(mutex_);
        if (queue_.size() < capacity) queue_.add(path, bytes, now);
        if (watcher_) std::exchange(watcher_, {})();
    }

    void take(DatagramQueue& taken) {
        taken.clear();
        const std::scoped_lock lock(mutex_);
        std::swap(queue_, taken);
    }

    // Calls this once, when there is something to take.
    void watch(std::function<void()> watcher) {
        const std::scoped_lock lock(mutex_);
        watcher_ = std::move(watcher);
        if (watcher_ && !queue_.empty()) std::exchange(watcher_, {})();
    }

private:
    static constexpr std::size_t capacity = 16'384;

    std::mutex mutex_;
    DatagramQueue queue_;
    std::function<void()> watcher_;
};

}  // namespace gobblenet::web
