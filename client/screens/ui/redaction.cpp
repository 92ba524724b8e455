#include "client/screens/ui/redaction.hpp"

#include <algorithm>

namespace gobblenet::screens {
namespace {

constexpr std::string_view address_characters = "0123456789abcdefABCDEF.:[]";

bool looks_like_address(std::string_view run) {
    const auto digits = std::ranges::count_if(run, [](char letter) { return letter >= '0' && letter <= '9'; });
    if (digits >= 4 && std::ranges::count(run, '.') >= 3) return true;
    return digits > 0 && (run.find("::") != std::string_view::npos || std::ranges::count(run, ':') >= 7);
}

}  // namespace

std::string without_ip_addresses(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t length =
            std::max<std::size_t>(1, std::min(text.find_first_not_of(address_characters), text.size()));
        const std::string_view run = text.substr(0, length);
        const std::size_t punctuation = run.find_last_not_of(".:") + 1;
        shown += looks_like_address(run) ? std::string(hidden_mark).append(run.substr(punctuation)) : std::string(run);
        text.remove_prefix(length);
    }
    return shown;
}

}  // namespace gobblenet::screens
