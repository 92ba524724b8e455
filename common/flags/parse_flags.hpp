// Reads a command line so that no flag is ever taken as another's value, as CLI11 would in `--password= --host`.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <CLI/CLI.hpp>

namespace gobblenet::inline flags {

// Whether the program, or any of its commands, has this flag and it takes a value.
inline bool takes_value(const CLI::App& app, const std::string& flag) {
    for (std::vector<const CLI::App*> left{&app}; !left.empty();) {
        const CLI::App* command = left.back();
        left.pop_back();
        const CLI::Option* option = command->get_option_no_throw(flag);
        if (option && option->get_items_expected_min() > 0) return true;
        for (const CLI::App* below : command->get_subcommands({})) left.push_back(below);
    }
    return false;
}

// `words` leaves out the program's name. `--flag=` gives an empty value. Throws CLI::ParseError, as CLI::App::parse
// does.
inline void parse_flags(CLI::App& app, const std::vector<std::string>& words) {
    std::vector<std::string> checked;
    auto word = words.begin();
    for (; word != words.end() && *word != "--"; ++word) {
        const std::string flag = word->substr(0, word->find('='));
        const bool wants_value = flag.starts_with("--") && takes_value(app, flag);
        if (wants_value && *word == flag + '=') {
            checked.insert(checked.end(), {flag, ""});
            continue;
        }
        // The next word is not repeated, since it may be a password.
        if (wants_value && *word == flag && word + 1 != words.end() && word[1].starts_with("--")) {
            throw CLI::ArgumentMismatch(std::string(flag)
                                            .append(" has no value. If the value starts with --, write ")
                                            .append(flag)
                                            .append("=VALUE."));
        }
        checked.push_back(*word);
    }
    checked.insert(checked.end(), word, words.end());
    std::ranges::reverse(checked);
    app.parse(std::move(checked));
}

inline void parse_flags(CLI::App& app, int argc, const char* const* argv) {
    parse_flags(app, {argv + 1, argv + argc});
}

// For a password's option: an empty variable in a script must not leave a game open.
inline CLI::Validator not_empty() {
    return {[](const std::string& text) { return text.empty() ? "it is empty. Give one, or leave the flag out." : ""; },
            ""};
}

}  // namespace gobblenet::inline flags
