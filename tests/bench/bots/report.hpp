// What the tables of `bot-balance` share.
#pragma once

#include <algorithm>
#include <cstdio>
#include <string>
#include <string_view>

#include "common/bot/bot.hpp"

namespace gobblenet {

inline constexpr std::array all_rule_sets{RuleSet::arcade, RuleSet::retro, RuleSet::adventure, RuleSet::orchard};

inline std::string name_of(Skill skill) {
    return std::string(skill_names[static_cast<int>(skill)]);
}

inline std::string name_of(RuleSet rule_set) {
    return std::string(rule_set_names[static_cast<int>(rule_set)]);
}

inline std::string name_of(Mode mode) {
    return std::string(mode_names[static_cast<int>(mode)]);
}

inline double percent(double part, std::size_t whole) {
    return whole == 0 ? 0 : 100 * part / static_cast<double>(whole);
}

inline void print_header(std::string_view columns) {
    std::string rule = "|";
    for (auto cells = std::ranges::count(columns, '|'); cells >= 0; --cells) rule += "---|";
    std::printf("\n| %s |\n%s\n", std::string(columns).c_str(), rule.c_str());
}

}  // namespace gobblenet
