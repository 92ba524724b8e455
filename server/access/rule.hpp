// A rule says that a key, or a range of addresses, is banned, muted, on the allow-list, or a moderator.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "common/net/address.hpp"
#include "common/net/identity.hpp"

namespace gobblenet::access {

enum class RuleKind : std::uint8_t { ban, mute, allow, moderator };
inline constexpr std::array<std::string_view, 4> rule_kind_names{"ban", "mute", "allow", "moderator"};

std::string name_of(RuleKind kind);
std::optional<RuleKind> rule_kind_named(std::string_view name);

using Target = std::variant<PublicKey, Subnet>;

// All that shares the address's Ip::origin.
Subnet subnet_of_origin(const Ip& ip);

// A whole key in hex, ADDRESS (which stands for its origin) or ADDRESS/BITS.
std::optional<Target> parse_target(std::string_view text);
std::string target_text(const Target& target);

// There is at most one rule with each.
struct RuleId {
    RuleKind kind = RuleKind::ban;
    Target target;

    auto operator<=>(const RuleId&) const = default;
};

struct Rule {
    RuleId id;
    std::string name{};    // Of the player whom it was meant for, if known.
    std::string reason{};  // The player is shown it.
    std::string author{};  // The moderator; empty for the operator.
    std::int64_t unix_time = 0;
    std::int64_t expires = 0;  // A Unix time, or 0 for never.

    bool holds_at(std::int64_t now) const { return expires == 0 || now < expires; }
    bool operator==(const Rule&) const = default;
};

struct RuleChange {
    Rule rule;
    bool lifted = false;  // Then only the id counts.
};

}  // namespace gobblenet::access
