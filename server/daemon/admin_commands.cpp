#include "server/daemon/admin_commands.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "common/maze/builtin.hpp"
#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"
#include "server/daemon/admin_target.hpp"
#include "server/daemon/json_text.hpp"
#include "server/daemon/reports.hpp"
#include "server/daemon/tick_thread.hpp"

namespace gobblenet::daemon {
namespace {

class Admin {
public:
    Admin(host::ServerHost& host, BanList& bans, const host::LogSink& log, Json request)
        : host_(host), bans_(bans), log_(log), request_(std::move(request)), target_(request_.value("target", "")) {}

    Json run() {
        static const std::map<std::string, Json (Admin::*)()> commands{{"status", &Admin::status},
                                                                       {"kick", &Admin::kick},
                                                                       {"ban", &Admin::ban},
                                                                       {"unban", &Admin::unban},
                                                                       {"bans", &Admin::list_bans},
                                                                       {"say", &Admin::say},
                                                                       {"drain", &Admin::drain},
                                                                       {"scores", &Admin::list_scores},
                                                                       {"remove-score", &Admin::remove_score},
                                                                       {"reload", &Admin::reload},
                                                                       {"reload-bans", &Admin::reload_bans}};
        const auto command = commands.find(request_.value("command", ""));
        if (command == commands.end()) {
            throw std::runtime_error("This server has no such command. Use its own gobblenet-ctl.");
        }
        return (this->*command->second)();
    }

private:
    Clients clients() {
        return on_tick_thread(host_, [](host::ServerHost& host) { return host.game().clients(); });
    }

    Json done(const std::string& text) {
        log_(rooms::LogLevel::info, "Admin: " + text);
        return {{"message", text}};
    }

    Json status() {
        Json data = status_json(on_tick_thread(host_, [](host::ServerHost& host) { return host.report(); }));
        data["key"] = host_.key().to_hex();
        Json& list = data["connections"] = Json::array();
        for (const rooms::ClientStatus& client : clients()) {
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
        const Clients found = clients_meant(clients(), target_);
        on_tick_thread(host_, [found](host::ServerHost& host) {
            // By key, since a connection's id may have passed to someone else meanwhile.
            for (const rooms::ClientStatus& client : host.game().clients()) {
                const auto is_it = [&](const rooms::ClientStatus& one) { return one.peer.key == client.peer.key; };
                if (std::ranges::any_of(found, is_it)) host.game().kick(client.id, std::chrono::steady_clock::now());
            }
            return true;
        });
        return done("Kicked " + described(found) + ".");
    }

    Json ban() {
        const Clients present = clients();
        const store::Ban ban = new_ban_meant(present, target_, request_.value("by_address", false));
        const auto origin = Ip::parse(ban.target);
        const Clients sharing = origin ? at_origin(present, *origin) : Clients{};
        const int dropped = bans_.add(ban);

        std::string text = "Banned " + described(ban) + "; connections closed: " + std::to_string(dropped) + ".";
        if (sharing.size() > 1) {
            text += " Warning: these players share that address, and all are banned: " + described(sharing) +
                    ". To ban only one, unban the address and ban the key.";
        }
        return done(text);
    }

    Json unban() {
        const store::Ban lifted = old_ban_meant(bans_.all(), target_);
        bans_.remove(lifted.target);
        return done("Unbanned " + described(lifted) + ".");
    }

    Json list_bans() {
        Json list = Json::array();
        for (const store::Ban& ban : bans_.all()) {
            list.push_back({{"target", ban.target}, {"name", ban.note}, {"unix_time", ban.unix_time}});
        }
        return list;
    }

    std::string reread_bans() {
        bans_.reload();
        return "Reloaded " + counted(bans_.all().size(), "ban") + ".";
    }

    std::string reread_mazes(const host::ServerHost::RefusalSink& refuse) {
        std::vector<std::string> names = host_.reload_mazes(refuse);
        std::erase_if(names, [](const std::string& name) { return builtin_maze(name) != nullptr; });
        if (!names.empty()) return "Your mazes: " + join_with(names, ", ") + ".";
        return host_.maze_folder().string() + " has no .tmx, .txt or .maze file that can be played.";
    }

    Json reload_bans() { return done(reread_bans()); }

    // Trouble with the bans, or with one maze, does not keep the rest from being read.
    Json reload() {
        std::vector<std::string> refused;
        const auto refuse = [&](const std::string& line) {
            log_(rooms::LogLevel::warning, line);
            refused.push_back(line);
        };
        const auto attempt = [&](const std::string& what, const auto& reread) -> std::string {
            try {
                return reread();
            } catch (const std::runtime_error& error) {
                refuse(error.what());
                return "The " + what + " stay as they were.";
            }
        };
        const std::string bans = attempt("bans", [&] { return reread_bans(); });
        Json result = done(bans + ' ' + attempt("mazes", [&] { return reread_mazes(refuse); }));
        result["refused"] = refused;
        return result;
    }

    Json say() {
        if (!on_tick_thread(host_, [text = target_](host::ServerHost& host) { return host.game().say(text); })) {
            throw std::runtime_error("A line is 1 to " + std::to_string(max_chat_length) +
                                     " characters of plain UTF-8.");
        }
        return done("Said \"" + target_ + "\".");
    }

    Json drain() {
        const bool draining = !request_.value("cancel", false);
        on_tick_thread(host_, [draining](host::ServerHost& host) {
            host.set_draining(draining);
            return true;
        });
        return done(draining ? "Draining: nobody new may join, and the server stops when its last match ends."
                             : "No longer draining.");
    }

    Json list_scores() {
        store::Records records(host_.data_dir());
        Json list = Json::array();
        const std::string wanted = '/' + ascii_lowercase(target_) + '/';
        bool known = false;
        for (const Board& board : store::all_boards()) {
            const std::string name = store::board_name(board);
            if (!target_.empty() && ('/' + name + '/').find(wanted) == std::string::npos) continue;
            known = true;
            for (const store::RankedScore& row : records.best_scores(board, request_.value("limit", 10))) {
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
        if (!store::Records(host_.data_dir()).remove_score(id)) {
            throw std::runtime_error("No score has the id " + std::to_string(id) + ". See `scores list`.");
        }
        return done("Removed score " + std::to_string(id) + ".");
    }

    host::ServerHost& host_;
    BanList& bans_;
    const host::LogSink& log_;
    Json request_;
    std::string target_;
};

}  // namespace

std::string run_admin_command(host::ServerHost& host, BanList& bans, const host::LogSink& log,
                              const std::string& request) {
    try {
        return json_text({{"result", Admin(host, bans, log, Json::parse(request)).run()}});
    } catch (const std::exception& error) {
        return json_text({{"error", error.what()}});
    }
}

}  // namespace gobblenet::daemon
