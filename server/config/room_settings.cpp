#include "server/config/room_settings.hpp"

#include <array>
#include <set>
#include <span>
#include <string_view>

#include "common/text/lookalikes.hpp"

namespace gobblenet::config {
namespace {

using Given = const GivenValue&;
using Room = host::StandingRoomSettings&;

struct RoomKey {
    std::string_view name;
    std::string_view example;
    std::string_view help;
    void (*read)(Given value, Room room);
};

void read_mazes(Given value, Room room) {
    for (const std::string& maze : value.items.empty() ? std::vector{value.text} : value.items) {
        room.mazes.push_back(path_in({maze, value.source}));
    }
}

void read_bot_skill(Given value, Room room) {
    room.options.bot_skill = static_cast<Skill>(1 + choice_in<int>(value, std::span(skill_names).subspan(1)));
}

constexpr auto room_keys = std::to_array<RoomKey>({
    {"name", R"("Tag")", "The only key that is needed",
     [](Given v, Room r) { r.name = line_in(v, 1, max_name_length); }},
    {"mode", R"("tag")", "", [](Given v, Room r) { r.options.game.mode = choice_in<Mode>(v, mode_names); }},
    {"rules", R"("retro")", "",
     [](Given v, Room r) { r.options.game.rule_set = choice_in<RuleSet>(v, rule_set_names); }},
    {"maze", R"(["arena", "duel"])", "A name, file or folder, or a list of them, to play in turn", read_mazes},
    {"password", R"("regulars")", "", [](Given v, Room r) { r.password = password_in(v); }},
    {"password-file", "", "", [](Given v, Room r) { r.password = password_in_file(v); }},
    {"cup", "5", "Cups of 3, 5 or 7 matches, or 0 for none",
     [](Given v, Room r) { r.options.cup_length = number_among(v, cup_lengths); }},
    {"bots", "3", "Computer players, who give way to people",
     [](Given v, Room r) { r.options.bots = number_in<int>(v, 0, max_seats); }},
    {"ghost-bots", "0", "In classic, where the others run",
     [](Given v, Room r) { r.options.ghost_bots = number_in<int>(v, 0, max_seats); }},
    {"bot-skill", R"("hard")", "easy, normal or hard", read_bot_skill},
    {"target-score", "7000", "In tag",
     [](Given v, Room r) { r.options.game.target_score = number_among(v, tag_target_scores); }},
    {"full-sight", "true", "In tag: ghosts see the whole maze",
     [](Given v, Room r) { r.options.game.full_sight = switch_in(v); }},
    {"pathfinding-ghosts", "true", "With arcade rules",
     [](Given v, Room r) { r.options.game.pathfinding_ghosts = switch_in(v); }},
    {"live-spectators", "true", "No delay for spectators while sight is limited",
     [](Given v, Room r) { r.options.live_spectators = switch_in(v); }},
});

[[noreturn]] void refuse_key(Given value) {
    std::vector<std::string_view> names(room_keys.size());
    std::ranges::transform(room_keys, names.begin(), &RoomKey::name);
    throw ConfigError(value.source + " is not one of " + join_with(names, ", ") +
                      ". The server's own settings go above the first [[rooms]].");
}

host::StandingRoomSettings room_from(const NamedValues& table, const rooms::ServerSettings& server) {
    host::StandingRoomSettings room;
    room.options.game = server.game;
    room.options.cup_length = server.cup_length;
    std::set<std::string> seen;
    for (const auto& [spelling, value] : table) {
        const std::string name = setting_name(spelling);
        const auto key = std::ranges::find(room_keys, name, &RoomKey::name);
        if (key == room_keys.end()) refuse_key(value);
        if (!seen.insert(name == "password-file" ? "password" : name).second) {
            throw ConfigError(value.source + " sets the same thing as another key. Give only one.");
        }
        key->read(value, room);
    }
    return room;
}

}  // namespace

std::vector<host::StandingRoomSettings> standing_rooms_in(const std::vector<NamedValues>& tables,
                                                          const rooms::ServerSettings& server) {
    std::vector<host::StandingRoomSettings> standing;
    std::set<std::u32string> names;
    for (const NamedValues& table : tables) {
        const std::string& name = standing.emplace_back(room_from(table, server)).name;
        if (!names.insert(skeleton(name)).second) {
            throw ConfigError("The config file has two rooms called '" + name + "'. Rename one.");
        }
    }
    return standing;
}

std::string example_standing_room() {
    std::string text = R"(
# A standing room is listed even when it is empty, and no visitor owns it. Write one such table for each, after all of
# the settings above. Its values are examples.
#[[rooms]]
)";
    for (const RoomKey& key : room_keys) {
        if (key.example.empty()) continue;
        text.append("#").append(key.name).append(" = ").append(key.example);
        text.append(key.help.empty() ? "" : "  # ").append(key.help).append("\n");
    }
    return text;
}

}  // namespace gobblenet::config
