#include <iostream>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"
#include "server/config/sources.hpp"
#include "server/ctl/admin_client.hpp"
#include "server/ctl/maze_commands.hpp"
#include "server/ctl/network_commands.hpp"
#include "server/ctl/replay_commands.hpp"

namespace gobblenet::ctl {
namespace {

class Ctl {
public:
    Ctl() {
        app_.set_version_flag("--version", "gobblenet-ctl " GOBBLENET_VERSION);
        app_.fallthrough();
        app_.require_subcommand(0, 1);
        app_.callback([this] {
            if (app_.get_subcommands().empty()) throw CLI::RequiredError::Subcommand(1);
        });
        app_.add_flag("--json", json_, "Print JSON");
        app_.add_option("--port", port_, "Which server, if several share the data folder")
            ->check(CLI::Range(1, 65'535))
            ->option_text("PORT");
        add_server_setting("data-dir", "DIR", "The server's data folder");
        add_server_setting("config", "FILE", "The server's config file");
        add_network_commands();
        add_player_commands();
        add_server_commands();
        add_score_commands();
        add_file_commands();
        // Last, or each command's help would inherit it.
        app_.footer(
            "It reads the server's GOBBLENET_* variables. All but health, discover, maze and replay run as the\n"
            "server's user, on its machine.");
    }

    void run(int argc, char** argv) try { app_.parse(argc, argv); } catch (const CLI::Success& answered) {
        app_.exit(answered);
    } catch (const CLI::ParseError& error) {
        throw std::runtime_error(std::string(error.what()) + "\n\n" + trimmed(app_.help()));
    }

private:
    void add_server_setting(const std::string& name, const std::string& placeholder, const std::string& help) {
        app_.add_option_function<std::string>(
                "--" + name, [this, name](const std::string& text) { flags_[name] = text; }, help)
            ->type_name(placeholder);
    }

    // The server that the settings describe, as seen from its own machine.
    HostAndPort local_server() const {
        const config::GivenSettings given = config::gather_settings(flags_, config::process_environment());
        const auto value = [&](const char* name, const std::string& otherwise) {
            return given.contains(name) ? trimmed(given.at(name).text) : otherwise;
        };
        std::string host = value("bind", "0.0.0.0");
        if (host == "0.0.0.0" || host == "::") host = "127.0.0.1";
        const std::string port = port_ != 0 ? std::to_string(port_) : value("port", std::to_string(default_port));
        return HostAndPort::parse('[' + host + "]:" + port);
    }

    void add_network_commands() {
        CLI::App* health = app_.add_subcommand("health", "Ask a server whether it is up; exits with 1 if not");
        health->add_option("HOST[:PORT]", target_, "The one on this machine, if left out");
        health->callback([this] {
            health_command(target_.empty() ? local_server() : HostAndPort::parse(target_), json_, std::cout);
        });
        app_.add_subcommand("discover", "List the games on this network")->callback([this] {
            discover_command(json_, std::cout);
        });
    }

    void ask_server(const std::string& command) {
        if (!words_.empty()) target_ = join_with(words_, " ");
        const config::TextMap environment = config::process_environment();
        const daemon::Json request{{"command", command}, {"target", target_}, {"by_address", by_address_},
                                   {"cancel", cancel_},  {"limit", limit_},   {"id", id_}};
        admin_command(config::data_dir_in(config::gather_settings(flags_, environment), environment), port_, request,
                      json_, std::cout);
    }

    CLI::App* add_admin(CLI::App& parent, const std::string& name, const std::string& help,
                        const std::string& command = {}) {
        return parent.add_subcommand(name, help)->callback([this, command = command.empty() ? name : command] {
            ask_server(command);
        });
    }

    void add_player_commands() {
        const std::string who = "A name, the first 8 or more digits of a key, or an address";
        add_admin(app_, "status", "Show the rooms and who is connected");
        add_admin(app_, "kick", "Disconnect a player, and bar them from that room for 10 minutes")
            ->add_option("WHO", target_, who)
            ->required();
        CLI::App* ban = add_admin(app_, "ban", "Ban a player's key, or an address");
        ban->add_option("WHO", target_, who)->required();
        ban->add_flag("--address", by_address_, "Ban the player's address in place of their key");
        add_admin(app_, "unban", "Lift a ban")->add_option("WHO", target_, who)->required();
        add_admin(app_, "bans", "List the bans");
    }

    void add_server_commands() {
        add_admin(app_, "say", "Send a line to everyone")->add_option("TEXT", words_)->required();
        add_admin(app_, "reload", "Read the mazes and bans again; play goes on");
        add_admin(app_, "drain", "Admit nobody new, and stop the server when its last match ends")
            ->add_flag("--cancel", cancel_, "Admit players again");
    }

    void add_score_commands() {
        CLI::App* scores = app_.add_subcommand("scores", "List or remove scores")->require_subcommand(0, 1);
        scores->callback([this, scores] {
            if (scores->get_subcommands().empty()) ask_server("scores");
        });
        CLI::App* list = add_admin(*scores, "list", "The best of each board", "scores");
        list->add_option("BOARD", target_, "Such as tag, retro or classic/arcade/1");
        list->add_option("--limit", limit_, "Rows of each board (10)")->check(CLI::Range(1, 10'000))->option_text("N");
        add_admin(*scores, "remove", "Remove one score", "remove-score")
            ->add_option("ID", id_, "From `scores list`")
            ->required();
    }

    void add_file_commands() {
        CLI::App* maze = app_.add_subcommand("maze", "Check or generate a maze")->require_subcommand(1);
        CLI::App* check = maze->add_subcommand("check", "Print a maze as it will be played, or say why it is refused");
        check->add_option("FILE", target_, "A text or Tiled maze, or the name of a built-in one")->required();
        check->callback([this] { check_maze_command(target_, json_, std::cout, std::cerr); });

        CLI::App* generate = maze->add_subcommand("generate", "Print a new maze");
        generate->add_option("--seed", recipe_.seed, "The same seed gives the same maze")->required();
        generate->add_option("--width", recipe_.width, "In tiles")->capture_default_str();
        generate->add_option("--height", recipe_.height, "In tiles")->capture_default_str();
        generate->add_option("--difficulty", recipe_.difficulty, "Harder mazes have fewer loops and energizers")
            ->capture_default_str();
        generate->add_flag("--hazards", recipe_.hazards, "Add one-way passages and slow ground");
        generate->callback([this] { generate_maze_command(recipe_, json_, std::cout); });

        CLI::App* replay = app_.add_subcommand("replay", "Check a replay")->require_subcommand(1);
        CLI::App* verify = replay->add_subcommand("verify", "Validate every snapshot and print the match's result");
        verify->add_option("FILE", target_, "A .replay file")->required();
        verify->callback([this] { verify_replay_command(target_, std::cout); });
    }

    CLI::App app_{"Looks after Gobblenet servers, mazes and replays.", "gobblenet-ctl"};
    config::TextMap flags_;
    bool json_ = false;
    int port_ = 0;
    std::string target_;
    std::vector<std::string> words_;
    bool by_address_ = false;
    bool cancel_ = false;
    int limit_ = 10;
    std::int64_t id_ = 0;
    MazeRecipe recipe_;
};

}  // namespace
}  // namespace gobblenet::ctl

int main(int argc, char** argv) try {
    gobblenet::ctl::Ctl().run(argc, argv);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "gobblenet-ctl: " << error.what() << '\n';
    return 1;
}
