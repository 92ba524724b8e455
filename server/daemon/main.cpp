#include <iostream>
#include <string>

#include <CLI/CLI.hpp>

#include "server/daemon/daemon.hpp"

int main(int argc, char** argv) try {
    using namespace gobblenet;
    using namespace gobblenet::daemon;
    CLI::App app("A dedicated Gobblenet server.", "gobblenet-server");
    app.set_version_flag("--version", "gobblenet-server " GOBBLENET_VERSION);
    app.footer(
        "Defaults are in brackets. --max-rooms is also the variable GOBBLENET_MAX_ROOMS and the key max-rooms in the\n"
        "config file, and so for every flag. A flag beats a variable, which beats the file.");
    app.get_formatter()->column_width(32);

    config::TextMap flags;
    for (const config::Setting& setting : config::all_settings()) {
        const std::string name(setting.name);
        const std::string help(setting.help);
        if (setting.placeholder.empty()) {
            app.add_flag_function(
                "--" + name, [&flags, name](std::int64_t count) { flags[name] = count > 0 ? "true" : "false"; }, help);
        } else {
            app.add_option_function<std::string>(
                   "--" + name, [&flags, name](const std::string& text) { flags[name] = text; }, help)
                ->type_name(std::string(setting.placeholder))
                ->take_last();
        }
    }
    // CLI11 would repeat all that it did not expect, and after a misspelt --password that is the password.
    app.allow_extras();
    try {
        app.parse(argc, argv);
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

    run_daemon(config::read_server_config(flags, config::process_environment()));
    return 0;
} catch (const std::exception& error) {
    std::cerr << "gobblenet-server: " << error.what() << '\n';
    return 1;
}
