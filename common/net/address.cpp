#include "common/net/address.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>

#include "common/net/asio_address.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::inline net {
namespace {

constexpr int address_bits = 128;
constexpr int v4_prefix_bits = 96;

std::string with_port(const std::string& host, std::uint16_t port) {
    return (host.find(':') == std::string::npos ? host : '[' + host + ']') + ':' + std::to_string(port);
}

template <class Number>
std::optional<Number> parse_decimal(std::string_view text) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::uint16_t parse_port(std::string_view text) {
    const std::uint16_t port = parse_decimal<std::uint16_t>(text).value_or(0);
    if (port == 0) {
        throw std::invalid_argument("'" + std::string(text) + "' is not a port. Use a number from 1 to 65535.");
    }
    return port;
}

}  // namespace

std::optional<Ip> Ip::parse(std::string_view text) {
    boost::system::error_code error;
    const auto address = boost::asio::ip::make_address(std::string(text), error);
    if (error) return std::nullopt;
    return from_asio(address);
}

bool Ip::is_v4() const {
    constexpr Ip prefix = v4(0, 0, 0, 0);
    return std::equal(bytes.begin(), bytes.begin() + 12, prefix.bytes.begin());
}

bool Ip::is_loopback() const {
    return to_asio(*this).is_loopback();
}

bool Ip::is_private() const {
    if (is_loopback()) return true;
    if (!is_v4()) return (bytes[0] & 0xFE) == 0xFC || (bytes[0] == 0xFE && (bytes[1] & 0xC0) == 0x80);
    const int a = bytes[12];
    const int b = bytes[13];
    return a == 10 || (a == 172 && b / 16 == 1) || (a == 192 && b == 168) || (a == 169 && b == 254) ||
           (a == 100 && b / 64 == 1);
}

Ip Ip::origin() const {
    Ip origin{bytes};
    // A private /64 is a whole LAN, whose machines are as separate as they are on IPv4.
    if (!is_v4() && !is_private()) std::fill(origin.bytes.begin() + 8, origin.bytes.end(), std::uint8_t{0});
    return origin;
}

std::string Ip::to_string() const {
    return to_asio(*this).to_string();
}

Subnet Subnet::of(const Ip& member, int bits) {
    Subnet subnet{{member.bytes}, bits};
    for (std::uint8_t& byte : subnet.ip.bytes) {
        byte &= static_cast<std::uint8_t>(0xFF00 >> std::clamp(bits, 0, 8));
        bits -= 8;
    }
    return subnet;
}

std::optional<Subnet> Subnet::parse(std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::string_view address = text.substr(0, slash);
    const auto member = Ip::parse(address);
    if (!member) return std::nullopt;
    if (slash == std::string_view::npos) return of(*member, address_bits);
    const auto given = parse_decimal<std::uint8_t>(text.substr(slash + 1));
    const int bits = given.value_or(0) + (address.find(':') == std::string_view::npos ? v4_prefix_bits : 0);
    if (!given || bits > address_bits) return std::nullopt;
    return of(*member, bits);
}

bool Subnet::contains(const Ip& other) const {
    return other.is_v4() == ip.is_v4() && of(other, bits) == *this;
}

std::string Subnet::to_string() const {
    if (bits == address_bits) return ip.to_string();
    return ip.to_string() + '/' + std::to_string(ip.is_v4() ? bits - v4_prefix_bits : bits);
}

std::string Address::to_string() const {
    return with_port(ip.to_string(), port);
}

HostAndPort HostAndPort::parse(std::string_view typed) {
    const std::string kept = trimmed(typed);
    const std::string_view text = kept;
    std::string_view host = text;
    std::string_view rest;
    if (const auto bracket = text.find(']'); text.starts_with('[') && bracket != std::string_view::npos) {
        host = text.substr(1, bracket - 1);
        rest = text.substr(bracket + 1);
    } else if (std::ranges::count(text, ':') == 1) {
        host = text.substr(0, text.find(':'));
        rest = text.substr(host.size());
    }
    if (host.empty() || host.find_first_of(" \t\r\n[]/") != std::string_view::npos ||
        (!rest.empty() && !rest.starts_with(':'))) {
        throw std::invalid_argument("'" + std::string(text) +
                                    "' is not a server's address. Write HOST, HOST:PORT or [IPV6]:PORT.");
    }
    return {std::string(host), rest.empty() ? default_port : parse_port(rest.substr(1))};
}

std::string HostAndPort::to_string() const {
    return with_port(host, port);
}

}  // namespace gobblenet::inline net
