#include "server/daemon/admin_commands.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "common/wire/text.hpp"
#include "server/config/sources.hpp"
#include "server/daemon/json_text.hpp"
#include "server/daemon/reports.hpp"

namespace gobblenet {
namespace {

using Clients = std::vector<ClientStatus>;

constexpr std::size_t min_key_prefix = 8;

bool starts_key(const std::string& key, const std::string& target) {
    return target.size() >= min_key_prefix && key.starts_with(ascii_lower_case(target));
}

// What `status` prints, an address with its port, will do too.
std::optional<Ip> origin_named(const std::string& target) {
    try {
        const auto ip = Ip::parse(HostAndPort::parse(target).host);
        return ip ? std::optional(ip->origin()) : std::nullopt;
    } catch (const std::invalid_argument&) {
        return std::nullopt;
    }
}

std::string names_of(const ClientStatus& client) {
    std::string names;
    for (const std::string& name : client.names) names.append(names.empty() ? "" : " + ").append(name);
    return names;
}

std::string listed(const Clients& clients) {
    std::string list;
    for (const ClientStatus& client : clients) {
        list.append(list.empty() ? "\"" : ", \"").append(names_of(client)).append("\" (");
        list.append(client.peer.key.fingerprint()).append(")");
    }
    return list;
}

template <class Predicate>
Clients those(Clients clients, const Predicate& wanted) {
    std::erase_if(clients, [&](const ClientStatus& client) { return !wanted(client); });
    return clients;
}

Clients at_origin(const Clients& clients, const Ip& origin) {
    return those(clients, [&](const ClientStatus& client) { return client.peer.address.ip.origin() == origin; });
}

// A key comes before a name, or a player could take someone's key for a name and get in the way of a ban.
Clients clients_named(const Clients& clients, const std::string& target) {
    Clients found =
        those(clients, [&](const ClientStatus& client) { return starts_key(client.peer.key.to_hex(), target); });
    if (found.empty()) {
        found =
            those(clients, [&](const ClientStatus& client) { return std::ranges::count(client.names, target) > 0; });
    }
    if (found.empty()) {
        throw std::runtime_error("Nobody here is '" + target +
                                 "'. Give a name or key from `status`, an address, or a whole key from the log.");
    }
    const auto is_other = [&](const ClientStatus& client) { return client.peer.key != found.front().peer.key; };
    if (std::ranges::any_of(found, is_other)) {
        throw std::runtime_error("'" + target + "' fits several players: " + listed(found) + ". Give the key.");
    }
    return found;
}

class Admin {
public:
    Admin(ServerHost& host, const LogSink& log, Json request)
        : host_(host), log_(log), request_(std::move(request)), target_(request_.value("target", "")) {}

    Json run() {
        static const std::map<std::string, Json (Admin::*)()> commands{
            {"status", &Admin::status}, {"kick", &Admin::kick},          {"ban", &Admin::ban},
            {"unban", &Admin::unban},   {"bans", &Admin::list_bans},     {"say", &Admin::say},
            {"drain", &Admin::drain},   {"scores", &Admin::list_scores}, {"remove-score", &Admin::remove_score}};
        const auto command = commands.find(request_.value("command", ""));
        if (command == commands.end())
            throw std::runtime_error("This server has no such command. Use its own gobblenet-ctl.");
        return (this->*command->second)();
    }

private:
    template <class Task>
    auto on_tick_thread(Task task) {
        auto result =
            host_.ask([&host = host_, task = std::move(task)] { return task(host); }, std::chrono::seconds(5));
        if (!result) throw std::runtime_error("The server's game loop does not answer. Try again, or restart it.");
        return *std::move(result);
    }

    Clients clients() {
        return on_tick_thread([](ServerHost& host) { return host.game().clients(); });
    }

    std::vector<Ban> bans() {
        return on_tick_thread([](ServerHost& host) { return host.bans(); });
    }

    Json done(const std::string& text) {
        log_(LogLevel::info, "Admin: " + text);
        return {{"message", text}};
    }

    Json status() {
        Json data = status_json(on_tick_thread([](ServerHost& host) { return host.report(); }));
        data["key"] = host_.key().to_hex();
        Json& list = data["connections"] = Json::array();
        for (const ClientStatus& client : clients()) {
            list.push_back({{"name", names_of(client)},
                            {"key", client.peer.key.to_hex()},
                            {"address", client.peer.address.to_string()},
                            {"room", client.room},
                            {"seated", client.seated},
                            {"ping_ms", client.round_trip / std::chrono::milliseconds(1)}});
        }
        return data;
    }

    Json kick() {
        const auto origin = origin_named(target_);
        const Clients found = origin ? at_origin(clients(), *origin) : clients_named(clients(), target_);
        if (found.empty()) throw std::runtime_error("Nobody is connected from " + target_ + ". See `status`.");
        on_tick_thread([found](ServerHost& host) {
            // By key, since a connection's id may have passed to someone else meanwhile.
            for (const ClientStatus& client : host.game().clients()) {
                const auto is_it = [&](const ClientStatus& one) { return one.peer.key == client.peer.key; };
                if (std::ranges::any_of(found, is_it)) host.game().kick(client.id, std::chrono::steady_clock::now());
            }
            return true;
        });
        return done("Kicked " + listed(found) + ".");
    }

    Ban ban_meant(const Clients& present) const {
        if (const auto origin = origin_named(target_)) return {origin->to_string(), "", unix_time_now()};
        const bool by_address = request_.value("by_address", false);
        const auto key = PublicKey::from_hex(target_);
        const auto has_key = [&](const ClientStatus& client) { return client.peer.key == key; };
        if (key && !by_address && std::ranges::none_of(present, has_key)) return {key->to_hex(), "", unix_time_now()};
        const ClientStatus client = clients_named(present, target_).front();
        return {by_address ? client.peer.address.ip.origin().to_string() : client.peer.key.to_hex(), names_of(client),
                unix_time_now()};
    }

    Json ban() {
        const Clients present = clients();
        const Ban ban = ban_meant(present);
        const auto origin = Ip::parse(ban.target);
        const Clients sharing = origin ? at_origin(present, *origin) : Clients{};
        std::vector<Ban> list = bans();
        std::erase_if(list, [&](const Ban& old) { return old.target == ban.target; });
        list.push_back(ban);
        const int dropped = change_bans(list, [&](Records& records) { records.add_ban(ban); });

        std::string text = "Banned " + described(ban) + "; connections closed: " + std::to_string(dropped) + ".";
        if (sharing.size() > 1) {
            text += " Warning: these players share that address, and all are banned: " + listed(sharing) +
                    ". To ban only one, unban the address and ban the key.";
        }
        return done(text);
    }

    Json unban() {
        const auto origin = origin_named(target_);
        const auto is_meant = [&](const Ban& ban) {
            if (origin) return ban.target == origin->to_string();
            return starts_key(ban.target, target_) || (!ban.note.empty() && ban.note == target_);
        };
        std::vector<Ban> list = bans();
        const auto count = std::ranges::count_if(list, is_meant);
        if (count != 1) {
            throw std::runtime_error((count == 0 ? "No ban fits '" : "Several bans fit '") + target_ +
                                     "'. Give a key or an address from `bans`.");
        }
        const Ban lifted = *std::ranges::find_if(list, is_meant);
        std::erase_if(list, is_meant);
        change_bans(list, [&](Records& records) { records.remove_ban(lifted.target); });
        return done("Unbanned " + described(lifted) + ".");
    }

    static std::string described(const Ban& ban) {
        return ban.note.empty() ? ban.target : ban.target + " (\"" + ban.note + "\")";
    }

    int change_bans(const std::vector<Ban>& list, const std::function<void(Records&)>& store) {
        const int dropped = on_tick_thread([list](ServerHost& host) { return host.set_bans(list); });
        try {
            Records records(host_.data_dir());
            store(records);
        } catch (const StoreError& error) {
            throw std::runtime_error(std::string("Done, but only until the server restarts: ") + error.what());
        }
        return dropped;
    }

    Json list_bans() {
        Json list = Json::array();
        for (const Ban& ban : bans())
            list.push_back({{"target", ban.target}, {"name", ban.note}, {"unix_time", ban.unix_time}});
        return list;
    }

    Json say() {
        if (!on_tick_thread([text = target_](ServerHost& host) { return host.game().say(text); })) {
            throw std::runtime_error("A line is 1 to " + std::to_string(max_chat_length) +
                                     " characters of plain UTF-8.");
        }
        return done("Said \"" + target_ + "\".");
    }

    Json drain() {
        const bool draining = !request_.value("cancel", false);
        on_tick_thread([draining](ServerHost& host) {
            host.set_draining(draining);
            return true;
        });
        return done(draining ? "Draining: nobody new may join, and the server stops when its last match ends."
                             : "No longer draining.");
    }

    Json list_scores() {
        Records records(host_.data_dir());
        Json list = Json::array();
        bool known = false;
        for (const Board& board : all_boards()) {
            const std::string name = board_name(board);
            if (!target_.empty() && ('/' + name + '/').find('/' + ascii_lower_case(target_) + '/') == std::string::npos)
                continue;
            known = true;
            for (const RankedScore& row : records.best_scores(board, request_.value("limit", 10))) {
                list.push_back({{"id", row.id},
                                {"board", name},
                                {"rank", row.rank},
                                {"points", row.score.points},
                                {"level", row.score.level},
                                {"name", row.score.name},
                                {"key", row.score.key.to_hex()},
                                {"unix_time", row.unix_time}});
            }
        }
        if (!known) throw std::runtime_error("No board is '" + target_ + "'. Try tag, retro or classic/arcade/1.");
        return list;
    }

    Json remove_score() {
        const std::int64_t id = request_.at("id");
        if (!Records(host_.data_dir()).remove_score(id)) {
            throw std::runtime_error("No score has the id " + std::to_string(id) + ". See `scores list`.");
        }
        return done("Removed score " + std::to_string(id) + ".");
    }

    ServerHost& host_;
    const LogSink& log_;
    Json request_;
    std::string target_;
};

}  // namespace

std::string run_admin_command(ServerHost& host, const LogSink& log, const std::string& request) {
    try {
        return json_text({{"result", Admin(host, log, Json::parse(request)).run()}});
    } catch (const std::exception& error) {
        return json_text({{"error", error.what()}});
    }
}

}  // namespace gobblenet
