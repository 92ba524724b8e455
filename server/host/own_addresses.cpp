#include "server/host/own_addresses.hpp"

#include <algorithm>
#include <tuple>

namespace gobblenet::host {
namespace {

// A VPN has no broadcasts, and a computer is usually the .1 of a network only if it made that for its own containers
// or virtual machines.
auto unlikeliness(const LocalAddress& local) {
    const bool is_gateway = local.ip.bytes[15] == 1;
    const bool is_self_assigned = local.ip.bytes[12] == 169 && local.ip.bytes[13] == 254;
    const bool is_home_range = local.ip.bytes[12] == 192 && local.ip.bytes[13] == 168;
    return std::tuple(!local.ip.is_v4(), is_self_assigned, is_gateway, !local.broadcast, !is_home_range, local.ip);
}

}  // namespace

std::vector<Address> addresses_for_others(const Address& bound, std::vector<LocalAddress> interfaces) {
    const bool on_all_v4 = bound.ip == Ip::v4(0, 0, 0, 0);
    if (bound.ip.is_loopback()) return {};
    if (bound.ip != Ip{} && !on_all_v4) return {bound};
    std::ranges::sort(interfaces, {}, unlikeliness);
    std::vector<Address> addresses;
    for (const LocalAddress& local : interfaces) {
        // A link-local address names one of this computer's interfaces, so nobody else could type it.
        if (local.ip.scope == 0 && (local.ip.is_v4() || !on_all_v4)) addresses.push_back({local.ip, bound.port});
    }
    return addresses;
}

}  // namespace gobblenet::host
