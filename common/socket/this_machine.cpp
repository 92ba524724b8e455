#include "common/socket/this_machine.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstring>
#include <memory>

#include <boost/asio/ip/udp.hpp>

#ifdef _WIN32
#include <iphlpapi.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>
#endif

#include "common/net/asio_address.hpp"
#include "common/net/time.hpp"

namespace gobblenet::inline socket {
namespace {

constexpr int most_sockets = 65'536;

std::optional<Ip> ip_in(const sockaddr* address) {
    if (!address || (address->sa_family != AF_INET && address->sa_family != AF_INET6)) return std::nullopt;
    boost::asio::ip::udp::endpoint endpoint;
    std::memcpy(endpoint.data(), address, address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
    return from_asio(endpoint.address());
}

// The broadcast address comes from the mask, since an address can be set up without naming it.
LocalAddress local_address(const Ip& ip, int host_bits, bool broadcasts) {
    LocalAddress local{ip, std::nullopt, Subnet::of(ip, 128 - host_bits)};
    if (!broadcasts || !ip.is_v4()) return local;
    local.broadcast = ip;
    for (int bit = 0; bit < host_bits; ++bit)
        local.broadcast->bytes[15 - bit / 8] |= static_cast<std::uint8_t>(1 << bit % 8);
    return local;
}

#ifdef _WIN32

std::vector<LocalAddress> ask_system_for_addresses() {
    constexpr ULONG flags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    std::vector<IP_ADAPTER_ADDRESSES> buffer;
    ULONG size = 0;
    ULONG result = ERROR_BUFFER_OVERFLOW;
    while (result == ERROR_BUFFER_OVERFLOW) {
        buffer.resize(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
        result = GetAdaptersAddresses(AF_UNSPEC, flags, nullptr, buffer.data(), &size);
    }
    std::vector<LocalAddress> found;
    for (const auto* adapter = result == NO_ERROR ? buffer.data() : nullptr; adapter; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
        for (const auto* entry = adapter->FirstUnicastAddress; entry; entry = entry->Next) {
            const auto ip = ip_in(entry->Address.lpSockaddr);
            if (!ip) continue;
            const int host_bits = std::max((ip->is_v4() ? 32 : 128) - entry->OnLinkPrefixLength, 0);
            found.push_back(local_address(*ip, host_bits, host_bits > 1));
        }
    }
    return found;
}

#else

int zero_bits_in(const Ip& mask) {
    int zeros = 0;
    for (std::size_t i = mask.is_v4() ? 12 : 0; i < mask.bytes.size(); ++i) zeros += 8 - std::popcount(mask.bytes[i]);
    return zeros;
}

std::vector<LocalAddress> ask_system_for_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::vector<LocalAddress> found;
    for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
        const auto ip = ip_in(entry->ifa_addr);
        if (!ip || (entry->ifa_flags & IFF_UP) == 0 || (entry->ifa_flags & IFF_LOOPBACK) != 0) continue;
        const auto mask = ip_in(entry->ifa_netmask);
        found.push_back(local_address(*ip, mask ? zero_bits_in(*mask) : 0, (entry->ifa_flags & IFF_BROADCAST) != 0));
    }
    return found;
}

#endif

}  // namespace

std::vector<LocalAddress> local_addresses() {
    std::vector<LocalAddress> found = ask_system_for_addresses();
    std::ranges::sort(found, {}, &LocalAddress::ip);
    return found;
}

bool is_own_network(const Ip& ip) {
    if (ip.is_private()) return true;
    static thread_local std::vector<LocalAddress> known;
    static thread_local Time stale_at = Time::min();
    if (const Time now = std::chrono::steady_clock::now(); now >= stale_at) {
        known = local_addresses();
        stale_at = now + std::chrono::seconds(2);
    }
    return std::ranges::any_of(known, [&](const LocalAddress& local) { return local.network.contains(ip); });
}

int raise_socket_limit() {
#ifdef _WIN32
    return most_sockets;
#else
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, most_sockets));
    setrlimit(RLIMIT_NOFILE, &limit);
    getrlimit(RLIMIT_NOFILE, &limit);
    return static_cast<int>(std::min<rlim_t>(limit.rlim_cur, most_sockets));
#endif
}

}  // namespace gobblenet::inline socket
