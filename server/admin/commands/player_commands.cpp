#include <algorithm>
#include <stdexcept>

#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"
#include "server/access/time_text.hpp"
#include "server/admin/commands/commands.hpp"
#include "server/admin/commands/who.hpp"

namespace gobblenet::admin {
namespace {

using access::RuleKind;

constexpr std::size_t max_players_named = 20;

struct RuleWords {
    std::string added;   // Before the target.
    std::string lifted;  // Likewise.
    std::string noun;
    std::string lister;  // The command.
};

RuleWords words_for(RuleKind kind) {
    const std::array<RuleWords, access::rule_kind_names.size()> words{{
        {"Banned ", "Unbanned ", "ban", "bans"},
        {"Muted ", "Unmuted ", "mute", "mutes"},
        {"Allowed ", "Took off the allow-list ", "entry of the allow-list", "allow"},
        {"Made a moderator of ", "Dismissed the moderator ", "moderator", "moderator"},
    }};
    return words.at(static_cast<std::size_t>(kind));
}

bool is_sanction(RuleKind kind) {
    return kind == RuleKind::ban || kind == RuleKind::mute;
}

bool covers(const access::Target& target, const Peer& peer) {
    const auto* range = std::get_if<Subnet>(&target);
    return range ? range->contains(peer.address.ip) : std::get<PublicKey>(target) == peer.key;
}

std::vector<rooms::ClientStatus> clients_covered(const rooms::GameServer& game, const access::Target& target) {
    std::vector<rooms::ClientStatus> clients = game.clients();
    std::erase_if(clients, [&](const rooms::ClientStatus& client) { return !covers(target, client.peer); });
    return clients;
}

std::string described(const std::vector<rooms::ClientStatus>& clients) {
    std::vector<std::string> each;
    for (const rooms::ClientStatus& client : clients) {
        if (each.size() == max_players_named) return join_with(each, ", ") + " and more";
        each.push_back('"' + join_with(client.names, " + ") + "\" (" + client.peer.key.fingerprint() + ")");
    }
    return join_with(each, ", ");
}

std::string reason_in(const Json& request) {
    std::string reason = trimmed(request.value("reason", ""));
    if (is_plain_text(reason, max_reason_length)) return reason;
    throw std::runtime_error("A reason is one line of at most " + std::to_string(max_reason_length) +
                             " characters of plain UTF-8.");
}

[[noreturn]] void refuse_unknown(const Who& who) {
    throw std::runtime_error("Nobody here is '" + printable(who.text(), 100) +
                             "'. Give a name or key from `status`, an address, or a whole key from the log.");
}

// A slip in BITS must not lock out the world.
void check_range(const Subnet& range) {
    if (range.bits >= (range.ip.is_v4() ? 96 + 8 : 16)) return;
    throw std::runtime_error(access::target_text(range) + " is too wide. The widest range is /8, or /16 for IPv6.");
}

Subnet address_of(const Candidate& player, const std::vector<Ip>& proxies) {
    if (!player.address) throw std::runtime_error("The address of " + player.description() + " is not known.");
    if (std::ranges::count(proxies, Ip{player.address->bytes}) > 0) {
        throw std::runtime_error(player.description() + " comes through the gateway " + player.address->to_string() +
                                 ", as everyone may. Leave out --address, or give that address if it is meant.");
    }
    return access::subnet_of_origin(*player.address);
}

Candidate candidate_for_rule(const host::ServerHost& host, const Who& who, RuleKind kind, Candidates players) {
    for (const access::Knock& knock : host.gate().knocks()) {
        players.push_back(
            {knock.peer.key, {}, knock.peer.address.ip, "who knocked from " + knock.peer.address.ip.to_string()});
    }
    const auto meant = who.choose(players, [&](const access::Target& target) {
        return is_sanction(kind) || std::holds_alternative<PublicKey>(target);
    });
    if (meant) return *meant;
    if (who.range()) throw std::runtime_error("That goes by key, not by address. `status` and `allow` show keys.");
    refuse_unknown(who);
}

// On the tick thread, so that WHO means the same from choosing to enforcing.
std::string enforce_rule(host::ServerHost& host, const Json& request, access::Rule rule,
                         const std::vector<Ip>& proxies) {
    const Time now = std::chrono::steady_clock::now();
    const RuleKind kind = rule.id.kind;
    Candidate meant = candidate_for_rule(host, Who(request), kind, players_here_or_just_gone(host.game(), now));
    if (request.value("by_address", false) && std::holds_alternative<PublicKey>(meant.target)) {
        meant.target = address_of(meant, proxies);
    }
    const auto* range = std::get_if<Subnet>(&meant.target);
    if (range) check_range(*range);
    rule.id.target = meant.target;
    const auto before = host.storage().rules().find(rule.id, rule.unix_time);
    rule.name = meant.names.empty() && before ? before->name : meant.name();

    const auto sharing = range ? clients_covered(host.game(), *range) : std::vector<rooms::ClientStatus>();
    host.storage().change_rule({rule});
    const int dropped = host.game().enforce_access(now);

    std::string text = words_for(kind).added + meant.description();
    if (rule.expires != 0) text += " for " + access::duration_text(std::chrono::seconds(rule.expires - rule.unix_time));
    if (!rule.reason.empty()) text += ", with the reason \"" + rule.reason + '"';
    text += kind == RuleKind::ban ? "; connections closed: " + std::to_string(dropped) + "." : ".";
    if (sharing.size() > 1) {
        text += " Warning: these players share that address, and it hits them all: " + described(sharing) +
                ". To hit only one, lift it and name the key.";
    }
    if (kind == RuleKind::allow && !host.gate().has_allow_list()) text += " It counts once --allow-list is on.";
    return text;
}

Json done_once_saved(const Admin& admin, const std::string& text) {
    const std::string problem = admin.check_storage();
    const store::StorageStatus status = admin.host().storage().status();
    if (problem.empty() || (status.unsaved == 0 && problem == status.problem)) return admin.done(text);
    return admin.done(text, {(status.unsaved_on_disk
                                  ? "That holds, and the server keeps trying to put it in the database: "
                                  : "That holds, but only until the server restarts, unless it can be saved first: ") +
                             problem});
}

const access::RuleIndex& known_rules(const Admin& admin) {
    const store::StorageStatus status = admin.host().storage().status();
    if (!status.rules_known) throw std::runtime_error("The bans and other lists cannot be read: " + status.problem);
    return admin.host().storage().rules();
}

// A name that was typed may be one that a player has taken since.
std::vector<access::Target> keys_of_players_named(const Admin& admin, const Who& who) {
    std::vector<access::Target> keys;
    for (const Candidate& player :
         admin.on_tick_thread([](host::ServerHost& host) { return connected_players(host.game()); })) {
        const auto fits = [&](const std::string& name) { return who.might_mean(player.target, name); };
        if (std::ranges::any_of(player.names, fits)) keys.push_back(player.target);
    }
    return keys;
}

void append_json(std::string& text, const access::Rule& rule) {
    const auto as_json = [](const std::string& words) { return words.empty() ? R"("")" : json_text(words); };
    text.append(R"({"by":)").append(as_json(rule.author));
    text.append(R"(,"name":)").append(as_json(rule.name));
    text.append(R"(,"reason":)").append(as_json(rule.reason));
    text.append(R"(,"target":")").append(access::target_text(rule.id.target));  // Digits and punctuation only.
    text.append(R"(","unix_time":)").append(std::to_string(rule.unix_time));
    text.append(R"(,"until":)").append(rule.expires == 0 ? "null" : std::to_string(rule.expires)).append("}");
}

[[noreturn]] void refuse_to_lift(const access::RuleIndex& rules, const Who& who, RuleKind kind) {
    const RuleWords words = words_for(kind);
    std::string refusal = "No " + words.noun + " fits '" + printable(who.text(), 100) + "'.";
    if (who.range()) {
        if (const auto around = rules.covering(kind, {{}, 0, {who.range()->ip}}, access::unix_time_now())) {
            refusal += " It lies in the range " + access::target_text(around->id.target) + ".";
        }
    }
    throw std::runtime_error(refusal + " Give a key or an address from `" + words.lister + "`.");
}

}  // namespace

Json kick(Admin& admin, const Json& request) {
    return admin.done(admin.on_tick_thread([who = Who(request), reason = reason_in(request)](host::ServerHost& host) {
        rooms::GameServer& game = host.game();
        const auto meant = who.choose(connected_players(game), [&](const access::Target& target) {
            return !clients_covered(game, target).empty();
        });
        if (!meant && who.range())
            throw std::runtime_error("Nobody is connected from " + who.text() + ". See `status`.");
        if (!meant) refuse_unknown(who);
        const auto clients = clients_covered(game, meant->target);
        for (const rooms::ClientStatus& client : clients)
            game.kick(client.id, std::chrono::steady_clock::now(), reason);
        return "Kicked " + described(clients) + (reason.empty() ? "." : ", with the reason \"" + reason + "\".");
    }));
}

Json add_rule(Admin& admin, const Json& request, RuleKind kind) {
    access::Rule rule{.id = {kind, {}}, .reason = reason_in(request), .unix_time = access::unix_time_now()};
    if (request.contains("for"))
        rule.expires = rule.unix_time + access::parse_duration(request.value("for", "")).count();
    const std::vector<Ip>& proxies = admin.config_at_start().host.server.proxies;
    return done_once_saved(admin, admin.on_tick_thread([request, rule, proxies](host::ServerHost& host) {
        return enforce_rule(host, request, rule, proxies);
    }));
}

Json lift_rule(Admin& admin, const Json& request, RuleKind kind) {
    const Who who(request);
    const access::RuleIndex& rules = known_rules(admin);
    const auto present = kind == RuleKind::ban ? std::vector<access::Target>() : keys_of_players_named(admin, who);
    const auto is_present = [&](const access::Rule& rule) { return std::ranges::count(present, rule.id.target) > 0; };
    const auto fits = [&](const access::Rule& rule) {
        return who.might_mean(rule.id.target, rule.name) || is_present(rule);
    };
    Candidates candidates;
    for (const access::Rule& rule : rules.select(kind, access::unix_time_now(), 1'000, fits).newest) {
        const bool goes_by_who = is_present(rule) && !who.might_mean(rule.id.target, rule.name);
        candidates.push_back({rule.id.target, {goes_by_who ? who.text() : rule.name}});
    }
    const auto meant = who.choose(candidates, [](const access::Target&) { return false; });
    if (!meant) refuse_to_lift(rules, who, kind);
    host::ServerHost& host = admin.host();
    host.storage().change_rule({{{kind, meant->target}}, true});
    host.post([&host] { host.game().enforce_access(std::chrono::steady_clock::now()); });
    return done_once_saved(admin, words_for(kind).lifted + meant->description() + ".");
}

std::string list_rules(Admin& admin, const Json& request, RuleKind kind) {
    std::function<bool(const access::Rule&)> wanted;
    if (request.contains("target")) {
        wanted = [who = Who(request)](const access::Rule& rule) {
            const auto* range = std::get_if<Subnet>(&rule.id.target);
            const bool overlaps =
                range && who.range() && (range->contains(who.range()->ip) || who.range()->contains(range->ip));
            return overlaps || who.might_mean(rule.id.target, rule.name);
        };
    }
    const std::size_t limit = request.value("limit", std::size_t{SIZE_MAX});
    std::string list = "[";
    for (const access::Rule& rule : known_rules(admin).select(kind, access::unix_time_now(), limit, wanted).newest) {
        if (list.size() > 1) list += ',';
        append_json(list, rule);
    }
    list += ']';
    return list;
}

Json allow(Admin& admin, const Json& request) {
    if (request.contains("target")) {
        return (request.value("remove", false) ? lift_rule : add_rule)(admin, request, RuleKind::allow);
    }
    Json result = admin.on_tick_thread([](host::ServerHost& host) {
        Json knocks = Json::array();
        for (const access::Knock& knock : host.gate().knocks()) {
            if (host.storage().rules().find({RuleKind::allow, knock.peer.key}, access::unix_time_now())) continue;
            knocks.push_back({{"key", knock.peer.key.to_hex()},
                              {"address", knock.peer.address.ip.to_string()},
                              {"unix_time", knock.unix_time}});
        }
        return Json{{"on", host.gate().has_allow_list()}, {"knocks", knocks}};
    });
    result["allowed"] = Json::parse(list_rules(admin, request, RuleKind::allow));
    return result;
}

Json moderator(Admin& admin, const Json& request) {
    if (!request.contains("target")) return Json::parse(list_rules(admin, request, RuleKind::moderator));
    return (request.value("remove", false) ? lift_rule : add_rule)(admin, request, RuleKind::moderator);
}

}  // namespace gobblenet::admin
