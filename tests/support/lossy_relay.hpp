// A bad network between real sockets on loopback. Clients connect to the relay as if it were the server.
#pragma once

#include <cstdint>
#include <map>
#include <thread>
#include <vector>

#include "common/socket/udp_socket.hpp"
#include "tests/support/lossy_link.hpp"

namespace gobblenet {

class LossyRelay {
public:
    // It runs on a thread of its own. Port 0 takes any that is free.
    LossyRelay(const Address& server, const LinkQuality& quality, std::uint16_t port = 0, std::uint64_t seed = 1);
    ~LossyRelay();
    LossyRelay(const LossyRelay&) = delete;
    LossyRelay& operator=(const LossyRelay&) = delete;

    const Address& address() const { return address_; }

    void set_quality(const LinkQuality& quality);

    // From now on the server sees every client at a new port, as when a router restarts.
    void rebind();

private:
    void run();
    void open_back(const Address& client);
    void watch_back(const Address& client);
    void read(UdpSocket& socket, LossyLink& link, const Address* client);
    void forward(Time now);

    Address server_;
    Poller poller_;
    UdpSocket front_;
    Address address_;
    std::map<Address, UdpSocket> backs_;  // By client.
    LossyLink up_;
    LossyLink down_;
    std::vector<DatagramSlot> slots_{max_batch_size};
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace gobblenet
