#include "client/link/link.hpp"

#include <thread>
#include <utility>

#include "client/link/line.hpp"

namespace gobblenet::link {
namespace {

constexpr std::chrono::seconds shortest_sleep{2};

// The steady clock stands still while the computer sleeps, and the calendar's does not.
Duration calendar_lead() {
    return std::chrono::system_clock::now().time_since_epoch() - std::chrono::steady_clock::now().time_since_epoch();
}

}  // namespace

struct Link::Parts {
    Parts(const HostAndPort& server, const session::SessionSettings& settings)
        : line(poller, look_up(server), settings, std::chrono::steady_clock::now(), [] {}) {}

    void run() {
        std::unique_lock lock(mutex);
        Duration lead = calendar_lead();
        while (!stopping) {
            const Time now = std::chrono::steady_clock::now();
            const Duration last_lead = std::exchange(lead, calendar_lead());
            if (lead - last_lead > shortest_sleep) line.session().resumed(now);
            line.pump(now);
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

session::Session& Link::Loan::operator*() const {
    return parts_.line.session();
}

Link::Link(const HostAndPort& server, const session::SessionSettings& settings)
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

}  // namespace gobblenet::link
