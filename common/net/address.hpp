#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gobblenet::inline net {

inline constexpr std::uint16_t default_port = 19'800;
inline constexpr int discovery_port_count = 8;  // LAN discovery asks this many ports, from default_port up.

// An IPv6 address, or an IPv4 one in its mapped form (::ffff:a.b.c.d).
struct Ip {
    std::array<std::uint8_t, 16> bytes{};
    std::uint32_t scope = 0;  // The interface of a link-local address.

    static constexpr Ip v4(std::uint8_t a, std::uint8_t b, std::uint8_t c, std::uint8_t d) {
        return {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF, a, b, c, d}};
    }

    // Digits only; host names are resolved elsewhere. IPv4 is four decimal numbers, whatever zeros lead them.
    static std::optional<Ip> parse(std::string_view text);

    bool is_v4() const;
    bool is_loopback() const;
    // Not routed on the internet: loopback, RFC 1918, shared (100.64/10, which VPNs use), link-local or unique local.
    bool is_private() const;

    // What limits and bans count by: the address, or the /64 of a public IPv6 one, since one home has all of it.
    Ip origin() const;

    std::string to_string() const;

    auto operator<=>(const Ip&) const = default;
};

// A range of addresses, such as 192.0.2.0/24.
struct Subnet {
    Ip ip;           // Its first address.
    int bits = 128;  // Counted over all sixteen bytes, so an IPv4 /24 has 120.

    static Subnet of(const Ip& member, int bits);
    // Reads ADDRESS or ADDRESS/BITS, where BITS is at most 32 for IPv4.
    static std::optional<Subnet> parse(std::string_view text);

    // No IPv6 range holds an IPv4 address.
    bool contains(const Ip& other) const;

    // One address alone has no /BITS.
    std::string to_string() const;

    auto operator<=>(const Subnet&) const = default;
};

struct Address {
    Ip ip;
    std::uint16_t port = 0;

    // 192.0.2.1:19800 or [2001:db8::1]:19800.
    std::string to_string() const;

    auto operator<=>(const Address&) const = default;
};

// A server as a person names it.
struct HostAndPort {
    std::string host;
    std::uint16_t port = default_port;

    // Reads HOST, HOST:PORT, IPV6, [IPV6]:PORT or a link, as typed or pasted out of a sentence. Throws
    // std::invalid_argument with a message for the person.
    static HostAndPort parse(std::string_view typed);

    // Why the host is neither an address nor a name, as a sentence. A name server must not be asked for it: the system
    // reads 192.168.1 as 192.168.0.1.
    std::optional<std::string> fault() const;

    std::string to_string() const;

    bool operator==(const HostAndPort&) const = default;
};

}  // namespace gobblenet::inline net
