// Asks servers what they are: the client's side of LAN discovery and health checks.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "common/net/query.hpp"
#include "common/socket/udp_socket.hpp"

namespace gobblenet::inline socket {

// The networks whose broadcast addresses a search asks.
std::vector<Subnet> searched_networks();

// The discovery ports of loopback and of each subnet's broadcast address.
std::vector<Address> lan_targets();

// Adds an answer to a list that has each server once, however many addresses it answers from.
void merge_answer(std::vector<FoundServer>& servers, const FoundServer& answer);

class Survey {
public:
    Survey();

    void ask(std::span<const Address> targets);

    // Returns as soon as there are answers to recent questions, or with none at the deadline.
    std::vector<FoundServer> listen_until(Time deadline);

private:
    Poller poller_;
    UdpSocket socket_;
    std::uint64_t first_nonce_;
    std::uint64_t rounds_ = 0;
    std::array<Time, 16> asked_at_{};
};

}  // namespace gobblenet::inline socket
