#include "common/socket/this_machine.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>

#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/udp.hpp>

#ifndef _WIN32
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>
#endif

#include "common/net/asio_address.hpp"
#include "common/socket/resolver.hpp"

namespace gobblenet::inline socket {

constexpr int most_sockets = 65'536;

#ifdef _WIN32

// Windows resolves its own name to the addresses of its interfaces.
std::vector<LocalAddress> local_addresses() {
    const Lookup lookup = look_up({boost::asio::ip::host_name()});
    std::vector<LocalAddress> found;
    for (const Address& address : lookup.get().addresses) {
        if (address.ip.is_v4()) found.push_back({address.ip, Ip::v4(255, 255, 255, 255), {address.ip}});
    }
    return found;
}

int raise_socket_limit() {
    return most_sockets;
}

#else

namespace {

std::optional<Ip> ip_in(const sockaddr* address) {
    if (!address || (address->sa_family != AF_INET && address->sa_family != AF_INET6)) return std::nullopt;
    boost::asio::ip::udp::endpoint endpoint;
    std::memcpy(endpoint.data(), address, address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
    return from_asio(endpoint.address());
}

// From the mask, since an address can be set up without naming its broadcast address.
Ip broadcast_of(Ip ip, const Ip& mask) {
    for (std::size_t i = 12; i < ip.bytes.size(); ++i) ip.bytes[i] |= static_cast<std::uint8_t>(~mask.bytes[i]);
    return ip;
}

Subnet network_of(const Ip& ip, const Ip& mask) {
    int bits = 128;
    for (std::size_t i = ip.is_v4() ? 12 : 0; i < mask.bytes.size(); ++i) bits -= 8 - std::popcount(mask.bytes[i]);
    return Subnet::of(ip, bits);
}

}  // namespace

std::vector<LocalAddress> local_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::vector<LocalAddress> found;
    for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
        const auto ip = ip_in(entry->ifa_addr);
        if (!ip || (entry->ifa_flags & IFF_UP) == 0 || (entry->ifa_flags & IFF_LOOPBACK) != 0) continue;
        const auto mask = ip_in(entry->ifa_netmask);
        const bool broadcasts = ip->is_v4() && mask && (entry->ifa_flags & IFF_BROADCAST) != 0;
        found.push_back({*ip, broadcasts ? std::optional(broadcast_of(*ip, *mask)) : std::nullopt,
                         mask ? network_of(*ip, *mask) : Subnet::of(*ip, 128)});
    }
    std::ranges::sort(found, {}, &LocalAddress::ip);
    return found;
}

int raise_socket_limit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, most_sockets));
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<int>(std::min<rlim_t>(limit.rlim_cur, most_sockets));
}

#endif

bool is_own_network(const Ip& ip) {
    return ip.is_private() || std::ranges::any_of(local_addresses(), [&](const LocalAddress& local) {
               return local.network.contains(ip);
           });
}

}  // namespace gobblenet::inline socket
