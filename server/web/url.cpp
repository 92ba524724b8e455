#include "server/web/url.hpp"

#include <algorithm>

#include "common/text/strings.hpp"

namespace gobblenet::web {

std::optional<Url> Url::parse(std::string_view text) {
    const auto is_plain = [](char c) { return c > ' ' && c <= '~'; };
    const std::size_t colon = text.find("://");
    if (colon == std::string_view::npos || !std::ranges::all_of(text, is_plain) ||
        text.find_first_of("?#@\\\",<>") != std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = text.substr(colon + 3);
    const std::size_t slash = std::min(rest.find('/'), rest.size());
    Url url{ascii_lowercase(text.substr(0, colon)), ascii_lowercase(rest.substr(0, slash)),
            std::string(rest.substr(slash))};
    if (url.scheme != "http" && url.scheme != "https") return std::nullopt;

    const std::string_view usual_port = url.scheme == "http" ? ":80" : ":443";
    if (url.authority.ends_with(usual_port)) url.authority.resize(url.authority.size() - usual_port.size());
    if (!url.path.ends_with('/')) url.path += '/';
    if (host_of(url.authority).empty()) return std::nullopt;
    return url;
}

std::string_view host_of(std::string_view authority) {
    if (authority.starts_with('[')) return authority.substr(1, authority.find(']') - 1);
    return std::ranges::count(authority, ':') == 1 ? authority.substr(0, authority.find(':')) : authority;
}

}  // namespace gobblenet::web
