#include "common/net/address.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <utility>

#include <utf8proc.h>

#include "common/net/asio_address.hpp"
#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"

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

std::optional<Ip> parse_v4(std::string_view text) {
    Ip ip = Ip::v4(0, 0, 0, 0);
    for (std::size_t i = 12; i < ip.bytes.size(); ++i) {
        const std::size_t end = i + 1 == ip.bytes.size() ? text.size() : text.find('.');
        const auto number = parse_decimal<std::uint8_t>(text.substr(0, end));
        if (!number || end == std::string_view::npos) return std::nullopt;
        ip.bytes[i] = *number;
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return ip;
}

// Wide digits and odd spaces become ordinary ones, and what is invisible goes.
std::string as_it_looks(std::string_view text) {
    utf8proc_uint8_t* mapped = nullptr;
    const auto size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &mapped,
                     static_cast<utf8proc_option_t>(UTF8PROC_COMPAT | UTF8PROC_COMPOSE | UTF8PROC_IGNORE));
    const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
    std::string result(size < 0 ? text : std::string_view(reinterpret_cast<const char*>(mapped), size));
    // The full stop of Chinese and Japanese keyboards, the quotes of chat programs, and spaces round the port's colon.
    using Swap = std::pair<std::string_view, std::string_view>;
    for (const auto& [from, to] : {Swap{"。", "."}, Swap{"“", "\""}, Swap{"”", "\""}, Swap{"‘", "'"}, Swap{"’", "'"},
                                   Swap{" :", ":"}, Swap{": ", ":"}}) {
        for (auto at = result.find(from); at != std::string::npos; at = result.find(from)) {
            result.replace(at, from.size(), to);
        }
    }
    return trimmed(result);
}

// Without the punctuation of the sentence round it, or a link's scheme and path.
std::string_view authority_in(std::string_view text) {
    const auto first = text.find_first_not_of("\"'`<(");
    const auto last = text.find_last_not_of("\"'`>),;!?");
    if (first == std::string_view::npos || last == std::string_view::npos || last < first) return text;
    text = text.substr(first, last + 1 - first);
    if (const auto scheme = text.find("://"); scheme < text.find('/')) text.remove_prefix(scheme + 3);
    text = text.substr(0, text.find_first_of("/?#", 1));
    // After a name, a full stop has a meaning of its own.
    if (text.size() > 1 && text.ends_with('.') && text.find_last_of("0123456789]>)\"'") == text.size() - 2) {
        text = text.substr(0, text.find_last_not_of(".>)\"'") + 1);
    }
    return text;
}

}  // namespace

std::optional<Ip> Ip::parse(std::string_view text) {
    if (text.find(':') == std::string_view::npos) return parse_v4(text);
    boost::system::error_code error;
    const auto address = boost::asio::ip::make_address_v6(std::string(text), error);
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
    const std::string kept = as_it_looks(typed);
    const std::string_view text = authority_in(kept);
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

std::optional<std::string> HostAndPort::fault() const {
    if (Ip::parse(host)) return std::nullopt;
    const std::string start = "'" + host + "' is not an address. ";
    if (host.find(':') != std::string::npos) {
        return start +
               "Only an IPv6 address has several colons, and before a port it goes in brackets: [2001:db8::1]:19800.";
    }
    const std::string_view name = std::string_view(host).substr(0, host.find_last_not_of('.') + 1);
    const std::string last_label = ascii_lowercase(name.substr(name.find_last_of(".,") + 1));
    if (last_label.starts_with("0x") || last_label.find_first_not_of("0123456789") == std::string::npos) {
        return start + "Write four numbers from 0 to 255 with full stops between them, and a colon before any port.";
    }
    const auto stray = host.find_first_of(R"(!"#$%&'()*+,;<=>?@\^`{|}~)");
    if (stray != std::string::npos) return start + "No name has '" + host[stray] + "' in it.";
    return std::nullopt;
}

std::string HostAndPort::to_string() const {
    return with_port(host, port);
}

}  // namespace gobblenet::inline net
