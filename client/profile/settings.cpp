#include "client/profile/settings.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <utility>

#include "client/profile/toml_edit.hpp"
#include "common/net/address.hpp"
#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"
#include "common/text/toml_depth.hpp"

namespace gobblenet::profile {
namespace {

constexpr int format_version = 1;
constexpr std::array<std::string_view, 3> touch_button_names{"orchard", "always", "never"};

// One setting. `read` returns false for a value that is not what `expected` describes.
struct Field {
    std::string_view table;
    std::string_view name;
    std::string expected;
    std::function<bool(const toml::node&)> read;
    std::function<void(toml::table&)> write;
    bool was_read = false;
};

std::string folded(std::string_view text) {
    return ascii_lowercase(trimmed(text));
}

Field flag(std::string_view table, std::string_view name, bool& value) {
    return {table, name, "true or false",
            [&value](const toml::node& node) {
                if (node.is_boolean()) value = node.value_or(false);
                return node.is_boolean();
            },
            [name, &value](toml::table& out) { out.insert(name, value); }};
}

using NumberTest = std::function<bool(int)>;

Field number(std::string_view table, std::string_view name, int& value, std::string expected, NumberTest allows) {
    return {table, name, std::move(expected),
            [&value, allows = std::move(allows)](const toml::node& node) {
                const auto read = node.is_number() ? node.value<int>() : std::nullopt;
                if (!read || !allows(*read)) return false;
                value = *read;
                return true;
            },
            [name, &value](toml::table& out) { out.insert(name, value); }};
}

Field number(std::string_view table, std::string_view name, int& value, int most) {
    return number(table, name, value, "a whole number from 0 to " + std::to_string(most),
                  [most](int read) { return read >= 0 && read <= most; });
}

using TextReader = std::function<bool(const std::string&)>;

Field word(std::string_view table, std::string_view name, std::string_view current, std::string expected,
           TextReader read) {
    return {table, name, std::move(expected),
            [read = std::move(read)](const toml::node& node) {
                return node.is_string() && read(tidy_text(node.as_string()->get()));
            },
            [name, current](toml::table& out) { out.insert(name, current); }};
}

Field plain_text(std::string_view table, std::string_view name, std::string& value, std::size_t length) {
    return word(table, name, value, "text in quotes, of at most " + std::to_string(length) + " characters",
                [&value, length](const std::string& read) {
                    if (!is_plain_text(read, length)) return false;
                    value = read;
                    return true;
                });
}

template <typename Enum>
Field one_of(std::string_view table, std::string_view name, Enum& value, std::span<const std::string_view> names,
             std::size_t first = 0) {
    std::string expected = "one of";
    for (const auto choice : names.subspan(first)) expected += " \"" + std::string(choice) + '"';
    return word(table, name, names[static_cast<std::size_t>(value)], expected,
                [&value, names, first](const std::string& read) {
                    const auto found = std::ranges::find(names.subspan(first), folded(read));
                    if (found != names.end()) value = static_cast<Enum>(found - names.begin());
                    return found != names.end();
                });
}

// `tidy` gives an item as it is kept, or nothing if it is not allowed.
Field text_list(std::string_view table, std::string_view name, std::vector<std::string>& values, std::string expected,
                std::string (*tidy)(std::string_view)) {
    return {table, name, std::move(expected),
            [&values, tidy](const toml::node& node) {
                if (!node.is_array()) return false;
                for (const toml::node& item : *node.as_array()) {
                    std::string read = tidy(item.value_or(std::string_view()));
                    if (!read.empty()) values.push_back(std::move(read));
                }
                return values.size() == node.as_array()->size();
            },
            [name, &values](toml::table& out) {
                toml::array items;
                for (const auto& value : values) items.push_back(value);
                out.insert(name, std::move(items));
            }};
}

std::string tidy_name(std::string_view text) {
    const std::string name = tidy_text(text);
    return is_plain_text(name, max_name_length) ? name : "";
}

std::string tidy_address(std::string_view text) {
    try {
        return is_plain_text(trimmed(text), max_address_length) ? HostAndPort::parse(trimmed(text)).to_string() : "";
    } catch (const std::invalid_argument&) {
        return "";
    }
}

// Each key that a file names, and the actions that it is given to.
using KeyUses = std::map<input::Key, std::vector<std::string_view>>;

Field binding(input::Bindings& bindings, input::Action action, KeyUses& uses) {
    return word("keys", input::info_of(action).name, input::key_name(bindings.key_for(action)),
                R"(a key such as "W", "Left" or "F5", but not Esc, Enter or Tab)",
                [&bindings, action, &uses](const std::string& read) {
                    const input::Key key = input::key_named(read).value_or(input::Key::unknown);
                    if (!input::is_bindable(key)) return false;
                    bindings.bind(action, key);
                    uses[key].push_back(input::info_of(action).name);
                    return true;
                });
}

std::vector<Field> fields_of(Settings& settings, KeyUses& uses) {
    RoomOptions& solo = settings.solo;
    std::vector<Field> fields{
        plain_text("player", "name", settings.name, max_name_length),
        plain_text("player", "second_name", settings.second_name, max_name_length),
        plain_text("player", "third_name", settings.third_name, max_name_length),
        plain_text("player", "fourth_name", settings.fourth_name, max_name_length),
        text_list("player", "recent_names", settings.recent_names, "a list of names", tidy_name),
        plain_text("player", "last_address", settings.last_address, max_address_length),
        number("player", "lessons_learnt", settings.lessons_learnt, 0xFFFF),
        number("sound", "music", settings.music_volume, 100),
        number("sound", "effects", settings.effects_volume, 100),
        flag("sound", "mute", settings.muted),
        flag("display", "fullscreen", settings.fullscreen),
        flag("display", "reduced_motion", settings.reduced_motion),
        flag("display", "name_tags", settings.name_tags),
        flag("display", "streamer_mode", settings.streamer_mode),
        one_of("display", "touch_buttons", settings.touch_buttons, touch_button_names),
        one_of("solo", "mode", solo.game.mode, mode_names),
        one_of("solo", "rules", solo.game.rule_set, rule_set_names),
        one_of("solo", "role", settings.solo_wish, std::span(wish_names).first(3)),
        one_of("solo", "bot_skill", solo.bot_skill, skill_names, static_cast<std::size_t>(Skill::easy)),
        plain_text("solo", "maze", solo.maze, max_maze_name_bytes),
        number("solo", "bots", solo.bots, max_seats),
        number("solo", "ghost_bots", solo.ghost_bots, max_seats),
        number("solo", "target_score", solo.game.target_score, "7000, 10000 or 15000",
               [](int score) { return std::ranges::count(tag_target_scores, score) > 0; }),
        flag("solo", "no_game_over", solo.game.no_game_over),
        flag("solo", "full_sight", solo.game.full_sight),
        flag("solo", "pathfinding_ghosts", solo.game.pathfinding_ghosts),
    };
    for (std::size_t action = 0; action < input::actions.size(); ++action) {
        fields.push_back(binding(settings.bindings, static_cast<input::Action>(action), uses));
    }
    return fields;
}

Field server_keys(std::map<std::string, PublicKey>& keys) {
    return {"servers", "keys", "a table of different addresses, each with a key of 64 hex digits",
            [&keys](const toml::node& node) {
                if (!node.is_table()) return false;
                for (const auto& [address, hex] : *node.as_table()) {
                    const auto key = PublicKey::from_hex(folded(hex.value_or(std::string_view())));
                    const std::string id = ascii_lowercase(tidy_address(address.str()));
                    if (key && !id.empty()) keys[id] = *key;
                }
                return keys.size() == node.as_table()->size();
            },
            [&keys](toml::table& out) {
                toml::table table;
                for (const auto& [address, key] : keys) table.insert(address, key.to_hex());
                out.insert("keys", std::move(table));
            }};
}

std::vector<Field> fields_of(KnownServers& servers) {
    return {text_list("servers", "favourites", servers.favourites, "a list of addresses", tidy_address),
            server_keys(servers.keys)};
}

std::string at_line(const toml::source_region& source, std::string_view fault) {
    return "line " + std::to_string(source.begin.line) + ": " + std::string(fault);
}

std::string read_field(std::vector<Field>& fields, std::string_view table, std::string_view name,
                       const toml::node& node) {
    const auto field = std::ranges::find_if(
        fields, [&](const Field& known) { return known.table == folded(table) && known.name == folded(name); });
    if (field == fields.end()) {
        const std::string place = table.empty() ? "outside a [section]" : "in [" + std::string(table) + "]";
        return at_line(node.source(), "there is no setting '" + std::string(name) + "' " + place);
    }
    if (std::exchange(field->was_read, true))
        return at_line(node.source(), std::string(field->name) + " is given twice");
    return field->read(node) ? "" : at_line(node.source(), std::string(name) + " must be " + field->expected);
}

std::string read_fields(std::string_view text, std::vector<Field> fields) {
    if (text.find('\0') != std::string_view::npos) return "it is not UTF-8 text; save it as UTF-8";
    if (std::string fault = toml_depth_fault(text); !fault.empty()) return fault;
    toml::table root;
    try {
        root = toml::parse(text);
    } catch (const toml::parse_error& error) {
        return at_line(error.source(), error.description());
    }
    std::string first_fault;
    const auto note = [&](std::string fault) {
        if (first_fault.empty()) first_fault = std::move(fault);
    };
    for (const auto& [heading, node] : root) {
        if (const auto* table = node.as_table()) {
            for (const auto& [name, value] : *table) note(read_field(fields, heading.str(), name.str(), value));
        } else if (folded(heading.str()) != "version") {
            note(read_field(fields, "", heading.str(), node));
        } else if (!node.is_number()) {
            note(at_line(node.source(), "version must be a number, without quotes"));
        } else if (node.value<int>() != format_version) {
            first_fault = at_line(node.source(), "it is not version 1, so a newer Gobblenet may have written it");
        }
    }
    return first_fault;
}

toml::table table_of(const std::vector<Field>& fields) {
    toml::table root{{"version", format_version}};
    for (const Field& field : fields) field.write(*root.emplace<toml::table>(field.table).first->second.as_table());
    return root;
}

toml::table table_of(Settings settings) {
    KeyUses unused;
    return table_of(fields_of(settings, unused));
}

toml::table table_of(KnownServers servers) {
    return table_of(fields_of(servers));
}

template <typename Contents>
std::string saved_over(const std::optional<std::string>& text, const toml::table& before, const Contents& after) {
    if (!text) return written(table_of(after)) + '\n';
    std::string changed = edited(*text, before, table_of(after));
    Contents read_back;
    if (const std::string fault = read_toml(changed, read_back); !fault.empty()) {
        throw std::runtime_error("there is no place for a change without this fault: " + fault);
    }
    return changed;
}

}  // namespace

std::string read_toml(std::string_view text, Settings& settings) {
    KeyUses uses;
    std::string fault = read_fields(text, fields_of(settings, uses));
    for (const auto& [key, names] : uses) {
        if (!fault.empty() || names.size() == 1) continue;
        fault = "[keys] gives \"" + std::string(input::key_name(key)) + "\" to " + join_with(names, " and ");
    }
    return fault;
}

std::string read_toml(std::string_view text, KnownServers& servers) {
    return read_fields(text, fields_of(servers));
}

std::string with_changes(const std::optional<std::string>& text, const Settings& before, const Settings& after) {
    toml::table unchanged = table_of(before);
    // The keys go as a whole, since a mixture of two sets could give one key two actions.
    if (before.bindings != after.bindings) unchanged.erase("keys");
    return saved_over(text, unchanged, after);
}

std::string with_changes(const std::optional<std::string>& text, const KnownServers& before,
                         const KnownServers& after) {
    return saved_over(text, table_of(before), after);
}

}  // namespace gobblenet::profile
