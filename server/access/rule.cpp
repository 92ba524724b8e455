#include "server/access/rule.hpp"

#include <algorithm>

namespace gobblenet::access {

std::string name_of(RuleKind kind) {
    return std::string(rule_kind_names.at(static_cast<std::size_t>(kind)));
}

std::optional<RuleKind> rule_kind_named(std::string_view name) {
    const auto index = std::ranges::find(rule_kind_names, name) - rule_kind_names.begin();
    if (index == std::ssize(rule_kind_names)) return std::nullopt;
    return static_cast<RuleKind>(index);
}

Subnet subnet_of_origin(const Ip& ip) {
    return Subnet::of(ip.origin(), ip.is_v4() || ip.is_private() ? 128 : 64);
}

std::optional<Target> parse_target(std::string_view text) {
    if (text.find('/') != std::string_view::npos) return Subnet::parse(text);
    if (const auto key = PublicKey::from_hex(text)) return key;
    if (const auto ip = Ip::parse(text)) return subnet_of_origin(*ip);
    return std::nullopt;
}

std::string target_text(const Target& target) {
    if (const auto* key = std::get_if<PublicKey>(&target)) return key->to_hex();
    const auto& subnet = std::get<Subnet>(target);
    if (subnet == subnet_of_origin(subnet.ip)) return subnet.ip.to_string();
    return subnet.ip.to_string() + '/' + std::to_string(subnet.ip.is_v4() ? subnet.bits - 96 : subnet.bits);
}

}  // namespace gobblenet::access
