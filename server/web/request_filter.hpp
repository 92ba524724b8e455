// Whom a request is from, and whether to serve it. A visitor's browser can be inside a network that the page in it is
// not, so the game's own checks on addresses are not enough.
#pragma once

#include <string>
#include <string_view>

#include "server/web/web_settings.hpp"

namespace gobblenet::web {

// Each is empty if it was not sent. One that was sent twice has its values joined by a comma.
struct RequestHeaders {
    std::string host{};
    std::string origin{};
    std::string forwarded_for{};
    std::string forwarded_proto{};
};

struct Verdict {
    Ip visitor{};                // What the game's bans and limits apply to.
    std::string_view refusal{};  // A sentence for the visitor, or empty.
    bool unknown_proxy = false;  // It seems to have come through one that is not trusted.
};

class RequestFilter {
public:
    RequestFilter(WebSettings settings, bool private_only);

    void set_private_only(bool private_only) { private_only_ = private_only; }

    Verdict judge(const Ip& peer, const RequestHeaders& headers) const;

    bool is_trusted_proxy(const Ip& ip) const;

private:
    std::optional<Ip> forwarded_address(std::string_view list) const;
    bool is_own_origin(const RequestHeaders& headers) const;
    bool is_own_name(std::string_view authority) const;

    WebSettings settings_;
    bool private_only_;
};

}  // namespace gobblenet::web
