// The parts of a cup's pages. Each fits itself to its area, from a phone's to a TV's.
#pragma once

#include <optional>
#include <string>

#include "client/screens/ui/ui.hpp"
#include "common/lobby/lobby.hpp"

namespace gobblenet::screens {

// `age` is the seconds for which a panel has been on show. With this one, nothing moves.
inline constexpr float settled_age = 60;

// The points count up, and the rows move from their places before the last match.
void show_cup_table(Ui& ui, const Rect& area, const Cup& cup, const RoomInfo& room, float age, float least_pitch = 22);

// The games that could come next, each with its maze and its voters. Gives the index of one that is chosen.
std::optional<int> show_offers(Ui& ui, const Rect& area, const Cup& cup, const RoomInfo& room, bool may_vote);

// The best three, which rise one after another.
void show_podium(Ui& ui, const Rect& area, const Cup& cup, float age, float seconds);

void show_confetti(Ui& ui, float seconds);

// "After match 2 of 5", or "Ann wins the cup!".
std::string cup_headline(const Cup& cup);

// "Next: Royale · Retro", going by the votes so far.
std::string next_game_line(const Cup& cup, const RoomInfo& room);

}  // namespace gobblenet::screens
