#include "server/admin/protocol/command_line.hpp"

#include <iomanip>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <CLI/CLI.hpp>

#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::admin {
namespace {

using Send = std::function<void(const Json& request)>;

// Each method adds an argument, which fills a field of the request.
class Command {
public:
    Command(CLI::App& parent, const std::string& name, const std::string& help, const std::string& command,
            const Send& send)
        : app_(parent.add_subcommand(name, help)), request_(std::make_shared<Json>(Json{{"command", command}})) {
        app_->callback([app = app_, request = request_, send] {
            if (app->get_subcommands().empty()) send(*request);
        });
    }

    CLI::App& app() const { return *app_; }

    template <class Value = std::string>
    CLI::Option* value(const std::string& name, const char* field, const std::string& help) const {
        return app_->add_option_function<Value>(
            name, [request = request_, field](const Value& given) { (*request)[field] = given; }, help);
    }

    CLI::Option* flag(const std::string& name, const char* field, const std::string& help) const {
        return app_->add_flag_callback(name, [request = request_, field] { (*request)[field] = true; }, help);
    }

    void words(const std::string& name, const std::string& help) const {
        const auto join = [request = request_](const std::vector<std::string>& given) {
            (*request)["target"] = join_with(given, " ");
        };
        app_->add_option_function<std::vector<std::string>>(name, join, help)->required();
    }

    CLI::Option* who(const std::string& name = "WHO") const {
        value("--as", "as", "How to read WHO, if it could be several: name, key or address")
            ->check(CLI::IsMember({"name", "key", "address"}))
            ->option_text("FORM");
        return value(name, "target", "A name, the first 8 or more digits of a key, an address, or ADDRESS/BITS");
    }

    void limit(const std::string& help, int most) const {
        value<int>("--limit", "limit", help)->check(CLI::Range(1, most))->option_text("N");
    }

    void reason() const { value("--reason", "reason", "The player is shown this")->option_text("TEXT"); }

private:
    CLI::App* app_;
    std::shared_ptr<Json> request_;
};

class CommandLine {
public:
    CommandLine(CLI::App& app, Send send) : app_(app), send_(std::move(send)) {}

    void add_players() const {
        add("status", "Show the rooms and who is connected");
        const Command kick = add("kick", "Disconnect a player, and bar them from that room for 10 minutes");
        kick.who()->required();
        kick.reason();
        add_sanction("ban", "Keep out a player's key, an address or a range");
        add_sanction("mute", "Keep a player's key, an address or a range from chatting");
        add_list("allow", "Put a player on the allow-list; without WHO, show it and who has knocked");
        add_list("moderator", "Let a player kick, mute and ban in the game; without WHO, list them");
        add("chat", "Show a room's recent chat").words("ROOM", "As `status` names it");
    }

    void add_server() const {
        add("say", "Send a line to everyone").words("TEXT", "");
        add("reload", "Read the config file, the password file and the mazes again; play goes on");
        const Command drain = add("drain", "Admit nobody new, and stop the server when its last match ends");
        CLI::Option* within = drain.value("--within", "within", "Stop after this long at most, such as 5m");
        drain.flag("--cancel", "cancel", "Admit players again")->excludes(within->option_text("TIME"));
    }

    void add_scores() const {
        CLI::App& scores = *add("scores", "List or remove scores").app().require_subcommand(0, 1);
        const Command list(scores, "list", "The best of each board", "scores", send_);
        list.value("BOARD", "target", "Such as tag, retro, classic/arcade/1, programs or a maze's name");
        list.limit("Rows of each board (10)", 10'000);
        const Command remove(scores, "remove", "Remove one score, or all of a player's", "remove-score", send_);
        CLI::Option* id = remove.value<std::int64_t>("ID", "id", "From `scores list`");
        remove.who("--player")->description("A name or a key")->option_text("WHO")->excludes(id);
    }

private:
    Command add(const std::string& name, const std::string& help) const { return {app_, name, help, name, send_}; }

    void add_sanction(const std::string& name, const std::string& help) const {
        const Command impose = add(name, help);
        impose.who()->required();
        impose.flag("--address", "by_address", "The player's address in place of their key");
        impose.value("--for", "for", "How long, such as 30m, 12h or 7d (until it is lifted)")->option_text("TIME");
        impose.reason();
        add("un" + name, "Lift a " + name).who()->required();
        const Command list = add(name + 's', "List the " + name + 's');
        list.who();
        list.limit("Only the newest so many", 100'000'000);
    }

    void add_list(const std::string& name, const std::string& help) const {
        const Command command = add(name, help);
        CLI::Option* who = command.who();
        command.flag("--remove", "remove", "Undo it")->needs(who);
    }

    CLI::App& app_;
    Send send_;
};

}  // namespace

std::vector<std::string> words_in_command(std::string_view line) {
    std::istringstream stream(trimmed(without_byte_order_mark(line)));
    std::vector<std::string> words;
    for (std::string word; stream >> std::ws && !stream.eof();) {
        if (!(stream >> std::quoted(word))) throw std::runtime_error("A \" has no partner.");
        if (words.empty()) word = ascii_lowercase(word);
        words.push_back(word);
        if (words == std::vector<std::string>{"say"} && std::getline(stream >> std::ws, word))
            return {"say", "--", word};
    }
    return words;
}

void add_server_commands(CLI::App& app, std::function<void(const Json& request)> send) {
    const CommandLine line(app, std::move(send));
    line.add_players();
    line.add_server();
    line.add_scores();
}

}  // namespace gobblenet::admin
