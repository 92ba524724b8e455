#include "server/host/own_network.hpp"

#include <utility>

#include "common/socket/this_machine.hpp"

namespace gobblenet::host {
namespace {

constexpr std::size_t most_turned_away_told = 32;

}  // namespace

bool OwnNetwork::contains(const Ip& ip) const {
    if (is_own_network(ip)) return true;
    const std::scoped_lock lock(mutex_);
    return let_in_.contains(ip.origin());
}

void OwnNetwork::let_in(const Ip& ip) {
    const std::scoped_lock lock(mutex_);
    let_in_.insert(ip.origin());
}

void OwnNetwork::note_turned_away(const Address& address) {
    const std::scoped_lock lock(mutex_);
    if (ever_turned_away_.size() < most_turned_away_told && ever_turned_away_.insert(address.ip.origin()).second) {
        untold_.push_back(address.ip);
    }
}

std::vector<Ip> OwnNetwork::take_turned_away() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(untold_, {});
}

}  // namespace gobblenet::host
