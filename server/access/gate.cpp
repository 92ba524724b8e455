#include "server/access/gate.hpp"

namespace gobblenet::access {
namespace {

constexpr std::size_t max_knocks = 100;

}  // namespace

std::optional<Goodbye> Gate::refusal(const Peer& peer) {
    if (auto ban = ban_on(peer)) return ban;
    if (!rules_known_) {
        return Goodbye{Goodbye::Reason::unavailable,
                       "The server cannot read its list of bans, and admits nobody until it can. Try again later."};
    }
    if (!allow_list_ || is_moderator(peer.key) || rules_.find({RuleKind::allow, peer.key}, now_())) return std::nullopt;
    std::erase_if(knocks_, [&](const Knock& knock) { return knock.peer.key == peer.key; });
    if (knocks_.size() == max_knocks) knocks_.pop_front();
    knocks_.push_back({peer, now_()});
    return Goodbye{Goodbye::Reason::not_allowed,
                   "This server admits only players on its list. Ask its operator to allow " + peer.key.fingerprint() +
                       ", then try again."};
}

std::optional<std::string> Gate::sentence_on(const Peer& peer, RuleKind kind, const std::string& start) const {
    const std::int64_t now = now_();
    const auto rule = rules_.covering(kind, peer, now);
    if (!rule) return std::nullopt;
    return start + (rule->expires == 0 ? "" : " for " + duration_text(std::chrono::seconds(rule->expires - now))) +
           (rule->reason.empty() ? "." : ": " + rule->reason);
}

std::optional<Goodbye> Gate::ban_on(const Peer& peer) const {
    const auto sentence = sentence_on(peer, RuleKind::ban, "You are banned from this server");
    if (!sentence) return std::nullopt;
    return Goodbye{Goodbye::Reason::banned, *sentence};
}

std::optional<std::string> Gate::mute_on(const Peer& peer) const {
    return sentence_on(peer, RuleKind::mute, "You are muted on this server");
}

bool Gate::is_moderator(const PublicKey& key) const {
    return rules_.find({RuleKind::moderator, key}, now_()).has_value();
}

void Gate::record(const rooms::ModeratorAction& action) {
    using Kind = rooms::ModeratorAction::Kind;
    const std::int64_t now = now_();
    const Rule rule{.id = {action.kind == Kind::ban ? RuleKind::ban : RuleKind::mute, action.target},
                    .name = action.target_name,
                    .reason = action.reason,
                    .author = action.moderator_name + " (" + action.moderator.fingerprint() + ")",
                    .unix_time = now,
                    .expires = action.length ? now + action.length->count() : 0};
    // Acting on someone who has just left must not shorten the ban that sent them away.
    const auto before = rules_.find(rule.id, now);
    if (action.kind == Kind::ban && before && rule.expires != 0 && before->holds_at(rule.expires)) return;
    change_rule_({rule, action.kind == Kind::unmute});
}

}  // namespace gobblenet::access
