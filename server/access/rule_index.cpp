#include "server/access/rule_index.hpp"

#include <algorithm>
#include <mutex>
#include <string_view>
#include <tuple>
#include <utility>

namespace gobblenet::access {

std::size_t RuleIndex::TargetHash::operator()(const Target& target) const {
    const auto hash = [](const auto& bytes) {
        return std::hash<std::string_view>()({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    };
    const auto* key = std::get_if<PublicKey>(&target);
    return key ? hash(key->bytes) : hash(std::get<Subnet>(target).ip.bytes);
}

void RuleIndex::OfOneKind::add(Rule rule) {
    const Target target = rule.id.target;
    const auto* range = std::get_if<Subnet>(&target);
    if (range && std::ranges::count(range_sizes, range->bits) == 0) range_sizes.push_back(range->bits);
    rules.insert_or_assign(target, std::move(rule));
}

RuleIndex::RuleIndex(std::vector<Rule> rules) {
    // With room to spare, so that growing does not soon hold up a lookup.
    of(RuleKind::ban).rules.reserve(rules.size() * 2);
    for (Rule& rule : rules) {
        OfOneKind& kind = of(rule.id.kind);
        kind.add(std::move(rule));
    }
}

void RuleIndex::apply(const RuleChange& change) {
    const std::unique_lock lock(mutex_);
    OfOneKind& kind = of(change.rule.id.kind);
    if (change.lifted) {
        kind.rules.erase(change.rule.id.target);
    } else {
        kind.add(change.rule);
    }
}

void RuleIndex::swap(RuleIndex& unshared) noexcept {
    const std::unique_lock lock(mutex_);
    kinds_.swap(unshared.kinds_);
}

std::optional<Rule> RuleIndex::find(const RuleId& id, std::int64_t now) const {
    const std::shared_lock lock(mutex_);
    const auto found = of(id.kind).rules.find(id.target);
    if (found == of(id.kind).rules.end() || !found->second.holds_at(now)) return std::nullopt;
    return found->second;
}

std::optional<Rule> RuleIndex::covering(RuleKind kind, const Peer& peer, std::int64_t now) const {
    const std::shared_lock lock(mutex_);
    std::optional<Rule> longest;
    const auto consider = [&](const Target& target) {
        const auto found = of(kind).rules.find(target);
        if (found == of(kind).rules.end() || !found->second.holds_at(now)) return;
        if (!longest || (longest->expires != 0 && found->second.holds_at(longest->expires))) longest = found->second;
    };
    consider(peer.key);
    for (const int bits : of(kind).range_sizes) {
        if (const Subnet range = Subnet::of(peer.address.ip, bits); range.contains(peer.address.ip)) consider(range);
    }
    return longest;
}

RuleIndex::Selection RuleIndex::select(RuleKind kind, std::int64_t now, std::size_t limit,
                                       const std::function<bool(const Rule&)>& wanted) const {
    const std::shared_lock lock(mutex_);
    std::vector<std::pair<std::int64_t, const Rule*>> by_time;
    for (const auto& [target, rule] : of(kind).rules) {
        if (rule.holds_at(now) && (!wanted || wanted(rule))) by_time.emplace_back(rule.unix_time, &rule);
    }
    const auto is_older = [](const auto& a, const auto& b) {
        return std::tie(a.first, a.second->id) < std::tie(b.first, b.second->id);
    };
    const auto first = by_time.end() - static_cast<std::ptrdiff_t>(std::min(limit, by_time.size()));
    std::nth_element(by_time.begin(), first, by_time.end(), is_older);
    std::sort(first, by_time.end(), is_older);
    Selection selection{{}, by_time.size()};
    selection.newest.reserve(std::min(limit, by_time.size()));
    for (auto entry = first; entry != by_time.end(); ++entry) selection.newest.push_back(*entry->second);
    return selection;
}

}  // namespace gobblenet::access
