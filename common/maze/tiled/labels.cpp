#include "common/maze/tiled/labels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "common/text/strings.hpp"

namespace gobblenet::inline maze::tiled {
namespace {

using Words = std::vector<std::string>;

constexpr std::size_t longest_label = 64;
constexpr std::size_t most_labels_listed = 24;
constexpr std::size_t smallest_crowd = 33;

constexpr Roles bit(Role role) {
    return role == Role::none ? 0 : Roles{1} << static_cast<int>(role);
}

constexpr Role first_of(Roles roles) {
    return roles == 0 ? Role::none : static_cast<Role>(std::countr_zero(roles));
}

constexpr std::array<std::pair<Role, std::string_view>, 15> vocabulary{{
    {Role::door, "door gate"},
    {Role::house, "house pen jail cage"},
    {Role::energizer, "power powerball powerup energizer energiser big super"},
    {Role::runner, "pacman player runner"},
    {Role::ghost, "ghost blinky pinky inky clyde enemy monster"},
    {Role::dot, "dot coin food gum collectable collectible"},
    {Role::pellet, "pellet pill"},
    {Role::wall, "wall collision collide collider collidable solid block blocked obstacle unwalkable illegal"},
    {Role::slows_ghosts, "tunnel"},
    {Role::one_way, "oneway arrow"},
    {Role::slows_everyone, "slow mud"},
    {Role::fruit, "fruit cherry"},
    {Role::portal, "portal"},
    {Role::floor, "floor walkable legal path corridor"},
    {Role::none, "spawn start layer tile object map"},  // These only make compounds, such as "playerspawn".
}};

constexpr std::array<std::pair<Role, std::string_view>, 5> whole_labels{{{Role::dot, "point"},
                                                                         {Role::dot, "pacdot"},
                                                                         {Role::dot, "biscuit"},
                                                                         {Role::energizer, "pacbonus"},
                                                                         {Role::energizer, "killdot"}}};

std::string singular(std::string word) {
    if (word.ends_with("ies")) return word.replace(word.size() - 3, 3, "y");
    if (word.ends_with('s')) word.pop_back();
    return word;
}

// Splits at anything but a letter, and where a capital starts a word.
Words split_words(std::string_view label) {
    const auto is_upper = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
    Words words(1);
    for (std::size_t at = 0; at < label.size(); ++at) {
        const char letter = label[at];
        const bool ends_capitals = at + 2 < label.size() && is_lower(label[at + 1]) && is_lower(label[at + 2]);
        const bool starts_word = is_upper(letter) && at > 0 && (is_lower(label[at - 1]) || ends_capitals);
        const bool is_letter = is_upper(letter) || is_lower(letter);
        if (starts_word || !is_letter) words.emplace_back();
        if (is_letter) words.back() += letter;
    }
    std::erase(words, "");
    for (std::string& word : words) word = singular(ascii_lowercase(word));
    return words;
}

const std::map<std::string, Role, std::less<>>& dictionary() {
    static const auto roles = [] {
        std::map<std::string, Role, std::less<>> all;
        for (const auto& [role, words] : vocabulary) {
            for (const std::string& word : split_words(words)) all[word] = role;
        }
        return all;
    }();
    return roles;
}

// A known word, or two of them run together.
Roles roles_of_word(std::string_view word) {
    const auto& known = dictionary();
    if (const auto whole = known.find(word); whole != known.end()) return bit(whole->second);
    for (const auto& [first, role] : known) {
        if (!word.starts_with(first)) continue;
        const auto second = known.find(word.substr(first.size()));
        if (second != known.end()) return bit(role) | bit(second->second);
    }
    return 0;
}

bool has_word(const Words& words, std::string_view word) {
    return std::ranges::find(words, word) != words.end();
}

Roles roles_of(const Words& words) {
    std::string joined;
    Roles roles = 0;
    for (std::size_t at = 0; at < words.size(); ++at) {
        joined += words[at];
        roles |= roles_of_word(words[at]);
        if (at > 0) roles |= roles_of_word(words[at - 1] + words[at]);  // As in "one-way".
    }
    for (const auto& [role, label] : whole_labels) {
        if (joined == singular(std::string(label))) return bit(role);
    }
    if (has_word(words, "no") || has_word(words, "non") || has_word(words, "not")) {
        return roles == bit(Role::floor) ? bit(Role::wall) : 0;
    }
    const auto has = [&](Role role) { return (roles & bit(role)) != 0; };
    if (has(Role::wall) && has(Role::house)) return bit(Role::wall);
    if (roles == (bit(Role::wall) | bit(Role::runner))) return bit(Role::door);  // A wall to the runner alone.
    if (has(Role::ghost) && (has(Role::slows_everyone) || has(Role::slows_ghosts))) return bit(Role::slows_ghosts);
    return roles;
}

// "left to right" and "from the left" both point right.
Ways ways_of(const Words& words) {
    constexpr std::array<std::string_view, 4> names{"up", "left", "down", "right"};
    Ways ways;
    bool comes_from = false;
    for (const std::string& word : words) {
        if (word == "no" || word == "not") return {};
        if (word == "to") ways = {};
        if (word == "to" || word == "from") comes_from = word == "from";
        const auto name = std::ranges::find(names, word) - names.begin();
        if (name < std::ssize(names))
            ways = ways.with(comes_from ? opposite(all_directions[name]) : all_directions[name]);
    }
    return ways;
}

Ways joined(Ways ways, Ways more) {
    for (const Direction direction : more) ways = ways.with(direction);
    return ways;
}

Ways less(Ways ways, Ways others) {
    for (const Direction direction : others) ways = ways.without(direction);
    return ways;
}

bool is_number(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789.") == std::string_view::npos;
}

Words words_of(std::string_view label) {
    return label.size() > longest_label ? Words{} : split_words(label);
}

// The most specific labels that name any decide. If they name two, there is none.
Direction direction_of(std::initializer_list<Labels> levels) {
    Ways denied;
    for (const Labels& labels : levels) {
        denied = joined(denied, labels.denied_ways);
        const Ways ways = less(labels.ways, denied);
        if (!ways.empty()) return ways.count() == 1 ? *ways.begin() : Direction::none;
    }
    return Direction::none;
}

}  // namespace

Roles LabelReader::read_label(std::string_view label) {
    if (!label.empty() && seen_.size() < most_labels_listed) seen_.insert(printable(label));
    return roles_of(words_of(label));
}

// A property says what its name says if it is set, and what its value says if that is a word.
void LabelReader::read_property(pugi::xml_node property, Labels& labels) {
    const std::string_view type = property.attribute("type").value();
    if (type == "color" || type == "file" || type == "object") return;
    const pugi::xml_attribute attribute = property.attribute("value");
    const std::string_view text = attribute.empty() ? property.child_value() : attribute.value();
    const std::string value = ascii_lowercase(text.substr(0, longest_label));
    const std::string_view name = property.attribute("name").value();
    // A longer name, such as "ghosts can pass", describes behaviour.
    const bool is_label = words_of(name).size() <= 2;
    const Roles named = is_label ? read_label(name) : 0;
    const Ways named_ways = is_label ? ways_of(words_of(name)) : Ways{};

    const bool is_zero = is_number(value) && value.find_first_not_of("0.") == std::string::npos;
    if (value == "false" || value == "no" || value == "off" || is_zero) {
        labels.properties &= ~named;
        labels.denied |= named;
        labels.denied_ways = joined(labels.denied_ways, named_ways);
        if (named == bit(Role::floor)) labels.properties |= bit(Role::wall);
        return;
    }
    std::string_view further_label = type == "class" ? property.attribute("propertytype").value() : "";
    const bool is_food = (named & (bit(Role::dot) | bit(Role::pellet))) != 0 && !has_word(words_of(name), "point");
    // A number says how much of a food there is. With any other name it is a size or a speed.
    if (value.empty() || value == "true" || value == "yes" || value == "1" || (is_food && is_number(value))) {
        labels.denied &= ~named;
        labels.denied_ways = less(labels.denied_ways, named_ways);
    } else if (words_of(text).empty()) {
        return;
    } else {
        further_label = text;
    }
    labels.properties |= named | read_label(further_label);
    labels.ways = joined(joined(labels.ways, named_ways), ways_of(words_of(further_label)));
}

Labels LabelReader::read(pugi::xml_node element, Labels inherited) {
    Labels labels = inherited;
    labels.ways = {};
    const std::string_view name = element.attribute("name").value();
    if (!element.attribute("name").empty()) labels.name = read_label(name);
    std::string_view kind = element.attribute("class").value();
    if (kind.empty()) kind = element.attribute("type").value();
    if (!kind.empty()) labels.kind = read_label(kind);

    // Classes and lists hold further properties.
    std::vector<pugi::xml_node> holders{element.child("properties")};
    while (!holders.empty()) {
        const pugi::xml_node holder = holders.back();
        holders.pop_back();
        for (const pugi::xml_node child : holder.children()) {
            const std::string_view tag = child.name();
            if (tag == "property" || tag == "item") read_property(child, labels);
            if (!child.first_child().empty()) holders.push_back(child);
        }
    }
    // A property's direction overrides the class's, that the name's, and any of them the template's.
    for (const Ways fallback : {ways_of(words_of(kind)), ways_of(words_of(name)), inherited.ways}) {
        if (less(labels.ways, labels.denied_ways).empty()) labels.ways = fallback;
    }
    return labels;
}

std::string LabelReader::advice() const {
    return "Labels found: " + (seen_.empty() ? "none" : "'" + join_with(seen_, "', '") + "'") +
           ". Give layers, tiles or objects a name, class or property with one of these words: wall or collision; "
           "floor or walkable; dot, pellet or pill; energizer, power or big; door or gate; house; runner or player; "
           "ghost; fruit; portal; tunnel; slow; one-way with up, down, left or right";
}

Labels layer_labels(Labels own, const Labels& group, std::size_t member_count) {
    if ((own.name | own.kind | own.properties | own.denied) == 0) own = group;
    if (member_count >= smallest_crowd) {
        constexpr Roles few =
            bit(Role::energizer) | bit(Role::runner) | bit(Role::ghost) | bit(Role::fruit) | bit(Role::portal);
        for (Roles* roles : {&own.name, &own.kind, &own.properties}) {
            // A big maze can well have a layer of nothing but energizers.
            if (*roles != bit(Role::energizer)) *roles &= ~few;
        }
    }
    return own;
}

Meaning meaning_of(std::initializer_list<Labels> levels) {
    Meaning meaning;
    Roles denied = 0;
    meaning.direction = direction_of(levels);
    for (const Labels& labels : levels) {
        denied |= labels.denied;
        for (const Roles roles : {labels.name, labels.kind, labels.properties}) {
            const Role role = first_of(roles & ~denied);
            if (role == Role::none) continue;
            // To be floor is only not to be wall: a less specific label may still put something on it.
            if (role == Role::floor) denied |= bit(Role::wall);
            const bool is_dot = role == Role::dot || role == Role::pellet;
            const bool is_big = ((labels.kind | labels.properties) & ~denied & bit(Role::energizer)) != 0;
            meaning.role = is_dot && is_big ? Role::energizer : role;
            if (role != Role::floor) return meaning;
        }
    }
    return meaning;
}

}  // namespace gobblenet::inline maze::tiled
