// Figures and names as screens show them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/lobby/lobby.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::screens {

std::string capitalised(std::string_view word);
std::string time_ago(std::int64_t unix_time);

std::string title_of(Mode mode);
std::string title_of(RuleSet rule_set);
std::string title_of(const GameSettings& game);  // "Tag · Arcade".

// Whether games on this board go on from level to level, rather than being won.
bool has_levels(const Board& board);

// A sentence or two each.
std::string mode_blurb(const GameSettings& game);
std::string rule_set_blurb(RuleSet rule_set);

}  // namespace gobblenet::screens
