#include "client/link/network_thread.hpp"

#include <mutex>
#include <thread>
#include <utility>

#include "client/link/udp_client.hpp"

namespace gobblenet::link {
namespace {

constexpr std::chrono::seconds shortest_sleep{2};

// The steady clock stands still while the computer sleeps, and the calendar's does not.
Duration calendar_lead() {
    return std::chrono::system_clock::now().time_since_epoch() - std::chrono::steady_clock::now().time_since_epoch();
}

}  // namespace

struct NetworkThread::Parts {
    Parts(const HostAndPort& server, const session::SessionSettings& settings)
        : client(poller, look_up(server), settings, std::chrono::steady_clock::now(), [] {}) {}

    void run() {
        std::unique_lock lock(mutex);
        Duration lead = calendar_lead();
        while (!stopping) {
            const Time now = std::chrono::steady_clock::now();
            const Duration last_lead = std::exchange(lead, calendar_lead());
            if (lead - last_lead > shortest_sleep) client.session().resumed(now);
            client.pump(now);
            const Time deadline = wakes_at = client.next_pump();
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
    UdpClient client;
    Time wakes_at = Time::min();
    bool stopping = false;
    std::thread thread{[this] { run(); }};
};

session::Session& NetworkThread::lock() {
    parts_->mutex.lock();
    return parts_->client.session();
}

void NetworkThread::unlock() {
    if (parts_->client.next_pump() < parts_->wakes_at) parts_->wake();
    parts_->mutex.unlock();
}

NetworkThread::NetworkThread(const HostAndPort& server, const session::SessionSettings& settings)
    : parts_(std::make_unique<Parts>(server, settings)) {}

NetworkThread::~NetworkThread() {
    {
        const Lock session = borrow();
        session->close(std::chrono::steady_clock::now());
        parts_->stopping = true;
    }
    parts_->wake();
    parts_->thread.join();
}

}  // namespace gobblenet::link
