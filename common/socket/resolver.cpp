#include "common/socket/resolver.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <thread>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/host_name.hpp>
#include <boost/asio/ip/udp.hpp>

#ifndef _WIN32
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>
#endif

#include "common/net/asio_address.hpp"

namespace gobblenet {
namespace {

constexpr std::size_t max_addresses_of_a_name = 8;

Resolved resolve(const HostAndPort& server) {
    using Resolver = boost::asio::ip::udp::resolver;
    Resolved resolved;
    try {
        boost::asio::io_context io;
        for (const auto& entry : Resolver(io).resolve(server.host, "0", Resolver::numeric_service)) {
            const Address address{from_asio(entry.endpoint().address()), server.port};
            if (resolved.addresses.size() < max_addresses_of_a_name &&
                std::ranges::count(resolved.addresses, address) == 0) {
                resolved.addresses.push_back(address);
            }
        }
    } catch (const boost::system::system_error& error) {
        resolved.error = "Cannot find '" + server.host + "': " + error.code().message() +
                         ". Check the spelling, and that this computer is online.";
    }
    return resolved;
}

#ifndef _WIN32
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
#endif

}  // namespace

Lookup look_up(const HostAndPort& server) {
    std::promise<Resolved> promise;
    Lookup lookup = promise.get_future().share();
    if (const auto ip = Ip::parse(server.host)) {
        promise.set_value({{{*ip, server.port}}, {}});
    } else {
        std::thread([server, promise = std::move(promise)]() mutable { promise.set_value(resolve(server)); }).detach();
    }
    return lookup;
}

bool is_done(const Lookup& lookup) {
    return lookup.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

#ifdef _WIN32

// Windows resolves its own name to the addresses of its interfaces.
std::vector<LocalAddress> local_addresses() {
    std::vector<LocalAddress> found;
    for (const Address& address : resolve({boost::asio::ip::host_name()}).addresses) {
        if (address.ip.is_v4()) found.push_back({address.ip, Ip::v4(255, 255, 255, 255)});
    }
    return found;
}

void raise_socket_limit() {}

#else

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
        found.push_back({*ip, broadcasts ? std::optional(broadcast_of(*ip, *mask)) : std::nullopt});
    }
    std::ranges::sort(found, {}, &LocalAddress::ip);
    return found;
}

void raise_socket_limit() {
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 65'536));
    setrlimit(RLIMIT_NOFILE, &limit);
}

#endif

}  // namespace gobblenet
