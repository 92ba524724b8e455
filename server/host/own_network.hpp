#pragma once

#include <mutex>
#include <set>
#include <vector>

#include "common/net/address.hpp"

namespace gobblenet::host {

// Whom a private server admits: private addresses, the networks that this machine is attached to, and those whom its
// host has let in. For any thread.
class OwnNetwork {
public:
    bool contains(const Ip& ip) const;
    void let_in(const Ip& ip);

    void note_turned_away(const Address& address);
    // Each is given once, and only the first few ever are, so that strangers cannot pester the host.
    std::vector<Ip> take_turned_away();

private:
    mutable std::mutex mutex_;
    std::set<Ip> let_in_;  // These two hold origins.
    std::set<Ip> ever_turned_away_;
    std::vector<Ip> untold_;
};

}  // namespace gobblenet::host
