#pragma once

#include <functional>
#include <memory>

#include "common/net/time.hpp"

namespace gobblenet::inline socket {

// Where one thread waits for its sockets and for work from other threads: an Asio io_context, without its headers.
class Poller {
public:
    Poller();
    ~Poller();
    Poller(const Poller&) = delete;
    Poller& operator=(const Poller&) = delete;

    // Sleeps until a callback is ready or the deadline comes, and then runs all that are ready.
    void wait_until(Time deadline);

    // Runs the callbacks that are ready.
    void poll();

    // As `poll`, but free unless a task has been posted.
    void poll_if_posted();

    // The only method that another thread may call.
    void post(std::function<void()> task);

private:
    friend class UdpSocket;
    friend class WebSocket;
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::inline socket
