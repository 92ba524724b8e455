#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gobblenet::web {

// An http or https address without a query, as an operator gives it or a browser names a page's origin.
struct Url {
    static std::optional<Url> parse(std::string_view text);

    std::string origin() const { return scheme + "://" + authority; }
    std::string to_string() const { return origin() + path; }

    std::string scheme;
    std::string authority;  // HOST[:PORT] in lower case, without the scheme's usual port.
    std::string path;       // It starts and ends with a slash.
};

// The HOST of HOST[:PORT], [IPV6][:PORT] or IPV6.
std::string_view host_of(std::string_view authority);

}  // namespace gobblenet::web
