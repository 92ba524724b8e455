#include "common/wire/settings_wire.hpp"

#include <algorithm>

#include "common/text/player_text.hpp"
#include "common/wire/checked.hpp"

namespace gobblenet::inline wire {

pb::GameSettings encode_settings(const GameSettings& settings) {
    pb::GameSettings message;
    message.set_rule_set(static_cast<pb::GameSettings::RuleSet>(settings.rule_set));
    message.set_mode(static_cast<pb::GameSettings::Mode>(settings.mode));
    message.set_pathfinding_ghosts(settings.pathfinding_ghosts);
    message.set_full_sight(settings.full_sight);
    message.set_target_score(settings.target_score);
    message.set_timed(settings.timed);
    message.set_no_game_over(settings.no_game_over);
    return message;
}

GameSettings decode_settings(const pb::GameSettings& message) {
    const auto target = std::ranges::find(tag_target_scores, std::int64_t{message.target_score()});
    if (target == tag_target_scores.end()) throw WireError("the target score is not 7000, 10000 or 15000");
    return {checked<RuleSet>("the rule set", message.rule_set(), 0, rule_set_names.size() - 1),
            checked<Mode>("the mode", message.mode(), 0, mode_names.size() - 1),
            message.pathfinding_ghosts(),
            message.full_sight(),
            *target,
            message.timed(),
            message.no_game_over()};
}

pb::Roster encode_roster(const Roster& roster) {
    pb::Roster message;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (roster[seat].name.empty()) continue;
        pb::Roster::Entry& entry = *message.add_entries();
        entry.set_seat(seat);
        entry.set_name(roster[seat].name);
        entry.set_colour(roster[seat].colour);
        entry.set_bot(roster[seat].bot);
    }
    return message;
}

Roster decode_roster(const pb::Roster& message) {
    Roster roster;
    for (const pb::Roster::Entry& entry : message.entries()) {
        if (!is_plain_text(entry.name(), max_name_length)) throw WireError("a player's name is not plain text");
        roster[checked<Seat>("a seat", entry.seat(), 0, max_seats - 1)] = {
            entry.name(), checked<int>("a colour", entry.colour(), 0, colour_count - 1), entry.bot()};
    }
    return roster;
}

}  // namespace gobblenet::inline wire
