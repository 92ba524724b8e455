#include <iostream>
#include <string>

#include "common/flags/parse_flags.hpp"
#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"
#include "server/admin/protocol/command_line.hpp"
#include "server/config/sources.hpp"
#include "server/ctl/admin_client.hpp"
#include "server/ctl/backup_commands.hpp"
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
        admin::add_server_commands(
            app_, [this](const admin::Json& request) { admin_command(data_dir(), port_, request, json_, std::cout); });
        add_backup_commands();
        add_file_commands();
        // Last, or each command's help would inherit it.
        app_.footer(
            "It reads the server's GOBBLENET_* variables. All but health, discover, maze and replay run as the\n"
            "server's user, on its machine.");
    }

    void run(int argc, char** argv) try { parse_flags(app_, argc, argv); } catch (const CLI::Success& answered) {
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

    std::filesystem::path data_dir() const { return config::data_dir_for(flags_, config::process_environment()); }

    // The server that the settings describe, as seen from its own machine.
    HostAndPort local_server() const {
        const config::TextMap environment = config::process_environment();
        config::GivenSettings given = config::gather_flags_and_variables(flags_, environment);
        try {
            given = config::gather_settings(flags_, environment).given;
        } catch (const config::ConfigError& error) {
            // A bad edit does not make the running server unhealthy.
            std::cerr << "gobblenet-ctl: going on without the config file: " << error.what() << '\n';
        }
        const auto value = [&](const char* name, const std::string& otherwise) {
            return given.contains(name) ? trimmed(given.at(name).text) : otherwise;
        };
        std::string host = value("bind", "0.0.0.0");
        if (host == "0.0.0.0" || host == "::") host = "127.0.0.1";
        const std::string port = port_ != 0 ? std::to_string(port_) : value("port", std::to_string(default_port));
        return HostAndPort::parse('[' + host + "]:" + port);
    }

    std::optional<std::string> local_storage_problem(int port) const try {
        return storage_problem_of(data_dir(), port);
    } catch (const config::ConfigError&) {
        return std::nullopt;
    }

    void add_network_commands() {
        CLI::App* health =
            app_.add_subcommand("health", "Ask a server whether it is up and can save; exits with 1 if not");
        health->add_option("HOST", target_, "Or HOST:PORT. The one on this machine, if left out");
        health->callback([this] {
            const HostAndPort server = target_.empty() ? local_server() : HostAndPort::parse(target_);
            health_command(server, target_.empty() ? local_storage_problem(server.port) : std::nullopt, json_,
                           std::cout);
        });
        app_.add_subcommand("discover", "List the games on this network")->callback([this] {
            discover_command(json_, std::cout);
        });
    }

    void add_backup_commands() {
        const auto print = [this](std::ostream& out, const std::string& done) {
            out << (json_ ? admin::json_text({{"message", done}}) : done) << '\n';
        };
        CLI::App* backup = app_.add_subcommand("backup", admin::backup_help);
        backup->add_option("FILE", target_, "- is standard output")->required();
        backup->callback(
            [this, print] { print(target_ == "-" ? std::cerr : std::cout, backup_command(data_dir(), target_)); });

        CLI::App* restore =
            app_.add_subcommand("restore", "Put a backup in the data folder, while no server runs there");
        restore->add_option("FILE", target_, "- is standard input")->required();
        restore->add_flag("--replace", replace_, "Move the data that is there into a subfolder");
        restore->callback([this, print] {
            const auto existing = replace_ ? store::ExistingData::move_aside : store::ExistingData::refuse;
            print(std::cout, restore_command(data_dir(), target_, existing));
        });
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
    bool replace_ = false;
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
