// Only for sources that use Asio anyway: its headers are slow to compile.
#pragma once

#include <boost/asio/ip/address.hpp>

#include "common/net/address.hpp"

namespace gobblenet::inline net {

inline Ip from_asio(const boost::asio::ip::address& address) {
    if (address.is_v6()) return {address.to_v6().to_bytes(), static_cast<std::uint32_t>(address.to_v6().scope_id())};
    const auto bytes = address.to_v4().to_bytes();
    return Ip::v4(bytes[0], bytes[1], bytes[2], bytes[3]);
}

// The form that an IPv6 socket takes, also for IPv4.
inline boost::asio::ip::address_v6 to_asio_v6(const Ip& ip) {
    return boost::asio::ip::address_v6(ip.bytes, ip.scope);
}

inline boost::asio::ip::address to_asio(const Ip& ip) {
    if (ip.is_v4()) return boost::asio::ip::make_address_v4(boost::asio::ip::v4_mapped, to_asio_v6(ip));
    return to_asio_v6(ip);
}

}  // namespace gobblenet::inline net
