#include "server/web/request_filter.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/socket/this_machine.hpp"
#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::web {
namespace {

// Nobody can register a name under these, and so nobody outside can point one at a private address.
constexpr auto local_suffixes =
    std::to_array<std::string_view>({".local", ".localhost", ".localdomain", ".lan", ".home.arpa", ".internal"});

constexpr std::string_view unreadable_address = "The proxy's X-Forwarded-For header does not end in an IP address.";
constexpr std::string_view foreign_origin = "Another site's page may not use this game. Open the game's own link.";
constexpr std::string_view hidden_visitor =
    "This game is open only to its own network, and a proxy hides where you are. Its operator can have the proxy send "
    "X-Forwarded-For, and name it with --trusted-proxy.";
constexpr std::string_view unknown_name =
    "This game does not answer to that name from inside its own network. Open it by its IP address. Its operator can "
    "allow the name with --web-link, or name an HTTPS proxy with --trusted-proxy.";

}  // namespace

RequestFilter::RequestFilter(WebSettings settings, bool private_only)
    : settings_(std::move(settings)), private_only_(private_only) {}

Verdict RequestFilter::judge(const Ip& peer, const RequestHeaders& headers) const {
    const bool forwarded = !headers.forwarded_for.empty() && is_trusted_proxy(peer);
    const std::optional<Ip> visitor = forwarded ? forwarded_address(headers.forwarded_for) : peer;
    if (!visitor) return {.refusal = unreadable_address};

    // The server itself speaks no TLS.
    const bool proxied = !headers.forwarded_for.empty() || headers.origin.starts_with("https:");
    Verdict verdict{.visitor = *visitor, .unknown_proxy = proxied && !forwarded && peer.is_private()};
    // DNS rebinding cannot pass a certificate check, and gains nothing from a visitor outside.
    const bool is_certified = forwarded && headers.forwarded_proto == "https";
    if (!is_own_origin(headers)) {
        verdict.refusal = foreign_origin;
    } else if (verdict.unknown_proxy && private_only_) {
        verdict.refusal = hidden_visitor;
    } else if (!is_certified && !is_own_name(headers.host) && is_own_network(*visitor)) {
        verdict.refusal = unknown_name;
    }
    return verdict;
}

bool RequestFilter::is_trusted_proxy(const Ip& ip) const {
    return std::ranges::any_of(settings_.trusted_proxies, [&](const Subnet& proxies) { return proxies.contains(ip); });
}

// Each proxy adds whom it heard from, so all that stands before the last stranger is that stranger's own word.
std::optional<Ip> RequestFilter::forwarded_address(std::string_view list) const {
    while (true) {
        const std::size_t comma = list.rfind(',');
        const auto ip = Ip::parse(host_of(trimmed(list.substr(comma + 1))));
        if (!ip || !is_trusted_proxy(*ip) || comma == std::string_view::npos) return ip;
        list = list.substr(0, comma);
    }
}

// Browsers name the origin of every page that opens a WebSocket; other programs need not.
bool RequestFilter::is_own_origin(const RequestHeaders& headers) const {
    if (headers.origin.empty()) return true;
    const auto page = Url::parse(headers.origin);
    if (!page) return false;
    if (settings_.link && page->origin() == settings_.link->origin()) return true;
    const auto asked = Url::parse(page->scheme + "://" + headers.host);
    return asked && asked->authority == page->authority;
}

bool RequestFilter::is_own_name(std::string_view authority) const {
    std::string name = ascii_lowercase(host_of(authority));
    if (name.find('.') == std::string::npos || Ip::parse(name)) return true;
    if (name.ends_with('.')) name.pop_back();
    return (settings_.link && name == host_of(settings_.link->authority)) ||
           std::ranges::any_of(local_suffixes, [&](std::string_view suffix) { return name.ends_with(suffix); });
}

}  // namespace gobblenet::web
