#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <shared_mutex>
#include <unordered_map>
#include <vector>

#include "common/net/server_endpoint.hpp"
#include "server/access/rule.hpp"

namespace gobblenet::access {

// The rules in force, for any thread. Only `select` takes longer with more rules, and lookups go on beside it.
class RuleIndex {
public:
    RuleIndex() = default;
    explicit RuleIndex(std::vector<Rule> rules);

    void apply(const RuleChange& change);
    void swap(RuleIndex& unshared) noexcept;

    std::optional<Rule> find(const RuleId& id, std::int64_t now) const;

    // Of those on the peer's key and on ranges around its address, the one that lasts longest.
    std::optional<Rule> covering(RuleKind kind, const Peer& peer, std::int64_t now) const;

    struct Selection {
        std::vector<Rule> newest;  // Oldest first.
        std::size_t count = 0;
    };
    Selection select(RuleKind kind, std::int64_t now, std::size_t limit = SIZE_MAX,
                     const std::function<bool(const Rule&)>& wanted = {}) const;

private:
    struct TargetHash {
        std::size_t operator()(const Target& target) const;
    };

    struct OfOneKind {
        void add(Rule rule);

        std::unordered_map<Target, Rule, TargetHash> rules;
        std::vector<int> range_sizes;  // Each Subnet::bits that has been among them.
    };

    const OfOneKind& of(RuleKind kind) const { return kinds_.at(static_cast<std::size_t>(kind)); }
    OfOneKind& of(RuleKind kind) { return kinds_.at(static_cast<std::size_t>(kind)); }

    mutable std::shared_mutex mutex_;
    std::array<OfOneKind, rule_kind_names.size()> kinds_;
};

}  // namespace gobblenet::access
