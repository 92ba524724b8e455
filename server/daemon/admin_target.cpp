#include "server/daemon/admin_target.hpp"

#include <algorithm>
#include <stdexcept>

#include "common/text/strings.hpp"

namespace gobblenet::daemon {
namespace {

constexpr std::size_t min_key_prefix = 8;

bool starts_key(const std::string& key, const std::string& who) {
    return who.size() >= min_key_prefix && key.starts_with(ascii_lowercase(who));
}

// What `status` prints, an address with its port, will do too.
std::optional<Ip> origin_named(const std::string& who) {
    try {
        const auto ip = Ip::parse(HostAndPort::parse(who).host);
        return ip ? std::optional(ip->origin()) : std::nullopt;
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

template <class Item, class Predicate>
std::vector<Item> those(std::vector<Item> items, const Predicate& wanted) {
    std::erase_if(items, [&](const Item& item) { return !wanted(item); });
    return items;
}

// A key comes before a name, or a player could take someone's key for a name and get in the way of a ban.
// The case of letters matters only where it tells two names apart.
template <class Item, class KeyOf, class NamesOf>
std::vector<Item> best_fits(const std::vector<Item>& items, const std::string& who, KeyOf key_of, NamesOf names_in) {
    auto by_key = those(items, [&](const Item& item) { return starts_key(key_of(item), who); });
    if (!by_key.empty()) return by_key;
    const auto by_name = those(items, [&](const Item& item) {
        return std::ranges::count(names_in(item), ascii_lowercase(who), ascii_lowercase) > 0;
    });
    const auto exactly = those(by_name, [&](const Item& item) { return std::ranges::count(names_in(item), who) > 0; });
    return exactly.empty() ? by_name : exactly;
}

Clients clients_named(const Clients& present, const std::string& who) {
    const auto key_of = [](const rooms::ClientStatus& client) { return client.peer.key.to_hex(); };
    Clients found = best_fits(present, who, key_of, [](const rooms::ClientStatus& client) { return client.names; });
    if (found.empty()) {
        throw std::runtime_error("Nobody here is '" + who +
                                 "'. Give a name or key from `status`, an address, or a whole key from the log.");
    }
    const auto is_other = [&](const rooms::ClientStatus& client) { return client.peer.key != found.front().peer.key; };
    if (std::ranges::any_of(found, is_other)) {
        throw std::runtime_error("'" + who + "' fits several players: " + described(found) + ". Give the key.");
    }
    return found;
}

}  // namespace

Clients clients_meant(const Clients& present, const std::string& who) {
    const auto origin = origin_named(who);
    Clients found = origin ? at_origin(present, *origin) : clients_named(present, who);
    if (found.empty()) throw std::runtime_error("Nobody is connected from " + who + ". See `status`.");
    return found;
}

store::Ban new_ban_meant(const Clients& present, const std::string& who, bool by_address) {
    if (const auto origin = origin_named(who)) return {origin->to_string(), "", store::unix_time_now()};
    const auto key = PublicKey::from_hex(who);
    const auto has_key = [&](const rooms::ClientStatus& client) { return client.peer.key == key; };
    if (key && !by_address && std::ranges::none_of(present, has_key))
        return {key->to_hex(), "", store::unix_time_now()};
    const rooms::ClientStatus client = clients_named(present, who).front();
    return {by_address ? client.peer.address.ip.origin().to_string() : client.peer.key.to_hex(), names_of(client),
            store::unix_time_now()};
}

store::Ban old_ban_meant(std::vector<store::Ban> bans, const std::string& who) {
    if (const auto origin = origin_named(who)) {
        bans = those(bans, [&](const store::Ban& ban) { return ban.target == origin->to_string(); });
    } else {
        bans = best_fits(
            bans, who, [](const store::Ban& ban) { return ban.target; },
            [](const store::Ban& ban) { return std::vector(ban.note.empty() ? 0 : 1, ban.note); });
    }
    if (bans.size() == 1) return bans.front();
    throw std::runtime_error((bans.empty() ? "No ban fits '" : "Several bans fit '") + who +
                             "'. Give a key or an address from `bans`.");
}

Clients at_origin(const Clients& clients, const Ip& origin) {
    return those(clients, [&](const rooms::ClientStatus& client) { return client.peer.address.ip.origin() == origin; });
}

std::string names_of(const rooms::ClientStatus& client) {
    return join_with(client.names, " + ");
}

std::string described(const Clients& clients) {
    std::vector<std::string> each;
    for (const rooms::ClientStatus& client : clients) {
        each.push_back('"' + names_of(client) + "\" (" + client.peer.key.fingerprint() + ")");
    }
    return join_with(each, ", ");
}

std::string described(const store::Ban& ban) {
    return ban.note.empty() ? ban.target : ban.target + " (\"" + ban.note + "\")";
}

}  // namespace gobblenet::daemon
