#include "client/link/link.hpp"

#include <thread>

#include "client/link/line.hpp"

namespace gobblenet {

struct Link::Parts {
    Parts(const HostAndPort& server, const SessionSettings& settings)
        : line(poller, look_up(server), settings, std::chrono::steady_clock::now(), [] {}) {}

    void run() {
        std::unique_lock lock(mutex);
        while (!stopping) {
            line.pump(std::chrono::steady_clock::now());
            const Time deadline = wakes_at = line.next_pump();
            lock.unlock();
            poller.wait_until(deadline);
            lock.lock();
        }
    }

    void wake() {
        poller.post([] {});
    }

    Poller poller;
    std::mutex mutex;  // Guards the three below.
    Line line;
    Time wakes_at = Time::min();
    bool stopping = false;
    std::thread thread{[this] { run(); }};
};

Link::Loan::Loan(Parts& parts) : parts_(parts), lock_(parts.mutex) {}

Link::Loan::~Loan() {
    if (parts_.line.next_pump() < parts_.wakes_at) parts_.wake();
}

Session& Link::Loan::operator*() const {
    return parts_.line.session();
}

Link::Link(const HostAndPort& server, const SessionSettings& settings)
    : parts_(std::make_unique<Parts>(server, settings)) {}

Link::~Link() {
    {
        const Loan session = borrow();
        session->close(std::chrono::steady_clock::now());
        parts_->stopping = true;
    }
    parts_->wake();
    parts_->thread.join();
}

}  // namespace gobblenet
