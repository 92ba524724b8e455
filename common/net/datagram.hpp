#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "common/net/address.hpp"
#include "common/net/time.hpp"

namespace gobblenet::inline net {

inline constexpr std::uint32_t protocol_version = 1;

inline constexpr std::size_t max_datagram_size = 1'200;  // That either end accepts.
// With its UDP and IPv6 headers this makes 576 bytes, which is all that some tunnels carry.
inline constexpr std::size_t max_sent_datagram_size = 528;
inline constexpr std::size_t max_payload_size = 470;
inline constexpr std::size_t max_message_size = 65'536;
inline constexpr std::size_t max_password_size = 256;

// Both ends of a datagram, as the server sees them. A reply leaves from the address that was contacted.
struct NetPath {
    Address remote;
    Ip local{};               // All zeros leaves the choice to the system.
    std::uint64_t route = 0;  // Which way the host got it. Only the host gives it a meaning.

    bool operator==(const NetPath&) const = default;
};

// A datagram that reached the server.
struct Datagram {
    NetPath path;
    std::string_view bytes;
    Duration waited{};  // How long it lay in the socket, which ping leaves out.
};

// Where a server's datagrams go. The bytes last only for the call, which must not call back into the sender.
class DatagramSink {
public:
    virtual ~DatagramSink() = default;
    virtual void send(const NetPath& path, std::string_view bytes) = 0;
};

}  // namespace gobblenet::inline net
