#include "server/admin/commands/who.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

#include "common/text/lookalikes.hpp"
#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"
#include "server/access/time_text.hpp"

namespace gobblenet::admin {
namespace {

constexpr std::size_t min_key_digits = 8;
constexpr std::size_t all_key_digits = 64;
constexpr std::size_t max_meanings_shown = 10;
constexpr std::chrono::minutes time_to_fade{10};

// What `status` prints, an address with its port, will do too.
std::optional<Subnet> range_named(const std::string& who) try {
    if (who.find('/') != std::string::npos) return Subnet::parse(who);
    const auto ip = Ip::parse(HostAndPort::parse(who).host);
    return ip ? std::optional(access::subnet_of_origin(*ip)) : std::nullopt;
} catch (const std::invalid_argument&) {
    return std::nullopt;
}

bool is_ascii(const std::string& text) {
    return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

template <class Predicate>
Candidates those(const Candidates& candidates, const Predicate& wanted) {
    Candidates found;
    std::ranges::copy_if(candidates, std::back_inserter(found), wanted);
    return found;
}

std::string way_to_say(const Candidate& candidate) {
    const auto* key = std::get_if<PublicKey>(&candidate.target);
    const std::string words =
        key ? key->fingerprint() + " --as key" : access::target_text(candidate.target) + " --as address";
    const std::string unnamed = key ? "that key" : "that address";
    return "\n  " + words + "  for " + (candidate.name().empty() ? unnamed : '"' + candidate.name() + '"') +
           (candidate.whereabouts.empty() ? "" : ", " + candidate.whereabouts);
}

}  // namespace

std::string Candidate::name() const {
    return join_with(names, " + ");
}

std::string Candidate::description() const {
    return access::target_text(target) + (name().empty() ? "" : " (\"" + name() + "\")");
}

Candidates connected_players(const rooms::GameServer& game) {
    Candidates players;
    for (rooms::ClientStatus& client : game.clients()) {
        const Ip& ip = client.peer.address.ip;
        players.push_back({client.peer.key, std::move(client.names), ip, "connected from " + ip.to_string()});
    }
    return players;
}

Candidates players_here_or_just_gone(const rooms::GameServer& game, Time now) {
    Candidates players = connected_players(game);
    for (rooms::RecentVisitor& visitor : game.recent_visitors()) {
        const auto since = std::chrono::ceil<std::chrono::seconds>(now - visitor.left);
        players.push_back({visitor.peer.key, std::move(visitor.names), visitor.peer.address.ip,
                           "who left " + access::duration_text(since) + " ago", since > time_to_fade});
    }
    return players;
}

Who::Who(const Json& request) : text_(tidy_text(request.value("target", ""))) {
    if (text_.empty()) throw std::runtime_error("WHO is empty. Give a name, a key or an address.");
    const std::string form = request.value("as", "");
    if (form.empty() || form == "name") {
        lowercase_name_ = ascii_lowercase(text_);
        name_skeleton_ = skeleton(text_);
    }
    if (form.empty() || form == "address") range_ = range_named(text_);
    if ((form.empty() || form == "key") && text_.size() >= min_key_digits && text_.size() <= all_key_digits) {
        key_digits_ = ascii_lowercase(text_);
        key_start_ = PublicKey::from_hex(key_digits_ + std::string(all_key_digits - key_digits_.size(), '0'));
    }
}

bool Who::is_spelt(const std::string& name) const {
    return !name.empty() && name.size() == lowercase_name_.size() && ascii_lowercase(name) == lowercase_name_;
}

// The operator types what they see, which may be letters of another script.
bool Who::is_name(const std::string& name) const {
    if (is_spelt(name)) return true;
    return !name_skeleton_.empty() && !(is_ascii(name) && is_ascii(text_)) && skeleton(name) == name_skeleton_;
}

bool Who::is_target(const access::Target& target) const {
    const auto* key = std::get_if<PublicKey>(&target);
    if (!key) return std::get<Subnet>(target) == range_;
    return key_start_ && key->bytes[0] == key_start_->bytes[0] && key->to_hex().starts_with(key_digits_);
}

bool Who::might_mean(const access::Target& target, const std::string& name) const {
    return is_target(target) || is_name(name);
}

// The case of letters matters only where it tells two names apart.
Candidates Who::named(const Candidates& candidates) const {
    Candidates found = those(candidates, [&](const Candidate& candidate) {
        return std::ranges::any_of(candidate.names, [&](const std::string& name) { return is_name(name); }) ||
               is_name(candidate.name());
    });
    const auto prefer = [&](const auto& is_better) {
        if (std::ranges::any_of(found, is_better)) found = those(found, is_better);
    };
    prefer([](const Candidate& candidate) { return !candidate.is_faint; });
    const bool has_no_lookalike = std::ranges::all_of(found, [&](const Candidate& candidate) {
        return std::ranges::any_of(candidate.names, [&](const std::string& name) { return is_spelt(name); });
    });
    if (has_no_lookalike) prefer([&](const Candidate& one) { return std::ranges::count(one.names, text_) > 0; });
    return found;
}

std::optional<Candidate> Who::choose(const Candidates& candidates, const StandsAlone& stands_alone) const {
    Candidates meanings;
    const auto add = [&](const Candidate& one) {
        if (meanings.size() > max_meanings_shown) return;
        if (std::ranges::count(meanings, one.target, &Candidate::target) == 0) meanings.push_back(one);
    };
    std::ranges::for_each(named(candidates), add);
    std::ranges::for_each(those(candidates, [&](const Candidate& one) { return is_target(one.target); }), add);
    if (key_start_ && key_digits_.size() == all_key_digits && stands_alone(*key_start_)) add({*key_start_});
    if (range_ && stands_alone(*range_)) add({*range_});
    if (meanings.empty()) return std::nullopt;
    if (meanings.size() == 1) return meanings.front();

    std::string refusal = "'" + text_ + "' fits several, so nothing was done. Say which:";
    for (std::size_t i = 0; i < std::min(meanings.size(), max_meanings_shown); ++i) refusal += way_to_say(meanings[i]);
    throw std::runtime_error(refusal + (meanings.size() > max_meanings_shown ? "\n  and more" : ""));
}

}  // namespace gobblenet::admin
