// Controls for the choices that solo set-up, the list of rooms and the lobby share. Each is true if it changed one.
#pragma once

#include <span>
#include <string>

#include "client/screens/ui/ui.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

template <typename Enum>
bool choose(Ui& ui, const Rect& area, std::string label, std::string shown, Enum& value, std::size_t count,
            bool enabled = true) {
    int index = static_cast<int>(value);
    if (!ui.stepper(area, std::move(label), std::move(shown), index, static_cast<int>(count), enabled)) return false;
    value = static_cast<Enum>(index);
    return true;
}

bool choose_skill(Ui& ui, const Rect& area, std::string label, Skill& skill, bool enabled = true);
bool choose_cup(Ui& ui, const Rect& area, int& length, bool enabled = true);
bool choose_mode(Ui& ui, const Rect& area, Mode& mode, bool enabled = true);
bool choose_rule_set(Ui& ui, const Rect& area, RuleSet& rule_set, bool enabled = true);
bool choose_maze(Ui& ui, const Rect& area, std::string& maze, std::span<const std::string> mazes, bool enabled = true);

// Mode, rules, maze, their options and bots: eight rows at most.
bool choose_game(Ui& ui, Column& rows, RoomOptions& options, std::span<const std::string> mazes, bool enabled = true);

// Only classic lets a player pick a side.
bool choose_wish(Ui& ui, const Rect& area, std::string label, Wish& wish, Mode mode = Mode::classic);

}  // namespace gobblenet::screens
