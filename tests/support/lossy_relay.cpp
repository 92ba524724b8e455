#include "tests/support/lossy_relay.hpp"

#include <algorithm>

namespace gobblenet {

LossyRelay::LossyRelay(const Address& server, const LinkQuality& quality, std::uint16_t port, std::uint64_t seed)
    : server_(server),
      front_(UdpSocket::listen(poller_, Ip::v4(127, 0, 0, 1), port)),
      address_(front_.local_address()),
      up_(quality, seed),
      down_(quality, ~seed),
      thread_([this] { run(); }) {}

LossyRelay::~LossyRelay() {
    poller_.post([this] { stopping_ = true; });
    thread_.join();
}

void LossyRelay::set_quality(const LinkQuality& quality) {
    poller_.post([this, quality] {
        up_.set_quality(quality);
        down_.set_quality(quality);
    });
}

void LossyRelay::rebind() {
    poller_.post([this] {
        for (const auto& back : backs_) open_back(back.first);
    });
}

void LossyRelay::run() {
    while (!stopping_) {
        forward(std::chrono::steady_clock::now());
        front_.when_readable([this] { read(front_, up_, nullptr); });
        poller_.wait_until(std::min(up_.next_arrival(), down_.next_arrival()));
    }
}

void LossyRelay::open_back(const Address& client) {
    backs_.insert_or_assign(client, UdpSocket::connect(poller_, server_));
    watch_back(client);
}

void LossyRelay::watch_back(const Address& client) {
    backs_.at(client).when_readable([this, client] {
        read(backs_.at(client), down_, &client);
        watch_back(client);
    });
}

// In both directions a datagram's path names the client.
void LossyRelay::read(UdpSocket& socket, LossyLink& link, const Address* client) {
    for (bool more = true; more;) {
        const auto received = socket.receive(slots_);
        const Time now = std::chrono::steady_clock::now();
        for (const DatagramSlot& slot : received) {
            link.send(slot.bytes(), now - slot.waited, {client ? *client : slot.path.remote});
        }
        more = received.size() == slots_.size();
    }
}

void LossyRelay::forward(Time now) {
    while (const auto arrival = up_.receive(now)) {
        const Address& client = arrival->path.remote;
        if (!backs_.contains(client)) open_back(client);
        backs_.at(client).send(arrival->bytes);
    }
    while (const auto arrival = down_.receive(now)) front_.send_to(arrival->path.remote, arrival->bytes);
}

}  // namespace gobblenet
