#include "common/socket/resolver.hpp"

#include <algorithm>
#include <thread>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>

#include "common/net/asio_address.hpp"

namespace gobblenet::inline socket {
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

}  // namespace

Lookup look_up(const HostAndPort& server) {
    std::promise<Resolved> promise;
    Lookup lookup = promise.get_future().share();
    if (const auto ip = Ip::parse(server.host)) {
        promise.set_value({{{*ip, server.port}}, {}});
    } else if (const auto fault = server.fault()) {
        promise.set_value({{}, *fault});
    } else {
        std::thread([server, promise = std::move(promise)]() mutable { promise.set_value(resolve(server)); }).detach();
    }
    return lookup;
}

bool is_done(const Lookup& lookup) {
    return lookup.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace gobblenet::inline socket
