#include <iostream>
#include <string>

#include "common/flags/parse_flags.hpp"
#include "server/config/settings.hpp"
#include "server/daemon/daemon.hpp"

namespace gobblenet::daemon {
namespace {

void add_setting(CLI::App& app, const config::Setting& setting, config::TextMap& flags) {
    const std::string name(setting.name);
    if (setting.placeholder.empty()) {
        const auto set = [&flags, name](std::int64_t count) { flags[name] = count > 0 ? "true" : "false"; };
        app.add_flag_function("--" + name, set, setting.help);
        return;
    }
    const CLI::callback_t set = [&flags, name](const CLI::results_t& texts) {
        flags[name] = name == "trusted-proxy" ? join_with(texts, ",") : texts.back();
        return true;
    };
    app.add_option("--" + name, set, setting.help_with_default())
        ->type_name(std::string(setting.placeholder))
        ->take_all();
}

int run(int argc, char** argv) {
    CLI::App app("A dedicated Gobblenet server.", "gobblenet-server");
    app.set_version_flag("--version", "gobblenet-server " GOBBLENET_VERSION);
    app.footer(
        "Defaults are in brackets. --max-rooms is also the variable GOBBLENET_MAX_ROOMS and the key max-rooms in the\n"
        "config file, and so for every flag. A flag beats a variable, which beats the file. While it runs, it takes\n"
        "commands on standard input; `help` lists them.");
    app.get_formatter()->column_width(34);
    bool wants_example = false;
    app.add_flag("--example-config", wants_example, "Print a config file with every setting, and exit");
    config::TextMap flags;
    for (const config::Setting& setting : config::all_settings()) add_setting(app, setting, flags);
    // CLI11 would repeat all that it did not expect, and after a misspelt --password that is the password.
    app.allow_extras();
    try {
        parse_flags(app, argc, argv);
    } catch (const CLI::Success& answered) {
        return app.exit(answered);
    }
    if (const auto extras = app.remaining(); !extras.empty()) {
        const std::string& first = extras.front();
        throw config::ConfigError((first.starts_with('-')
                                       ? first.substr(0, first.find('=')) + " is not a flag"
                                       : "a word has no flag before it; put quotes round text with spaces") +
                                  ". `gobblenet-server --help` lists the flags.");
    }
    if (wants_example) {
        std::cout << config::example_config_file();
    } else {
        run_daemon([&flags, environment = config::process_environment()] {
            return config::read_server_config(flags, environment);
        });
    }
    return 0;
}

}  // namespace
}  // namespace gobblenet::daemon

int main(int argc, char** argv) try { return gobblenet::daemon::run(argc, argv); } catch (const std::exception& error) {
    std::cerr << "gobblenet-server: " << error.what() << '\n';
    return 1;
}
