#include "client/screens/components/words.hpp"

#include <algorithm>
#include <cctype>

#include "common/game/rules.hpp"

namespace gobblenet::screens {

std::string capitalised(std::string_view word) {
    std::string result(word);
    if (!result.empty()) result[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(result[0])));
    return result;
}

std::string time_ago(std::int64_t unix_time) {
    using namespace std::chrono;
    const std::int64_t now = duration_cast<seconds>(system_clock::now().time_since_epoch()).count();
    const std::int64_t age = (now - std::clamp<std::int64_t>(unix_time, 0, now)) / 60;
    constexpr std::int64_t hour = 60;
    constexpr std::int64_t day = 24 * hour;
    if (age < 1) return "just now";
    if (age < hour) return std::to_string(age) + " min ago";
    if (age < day) return counted(age / hour, "hour") + " ago";
    return (age < 365 * day ? counted(age / day, "day") : counted(age / (365 * day), "year")) + " ago";
}

std::string title_of(Mode mode) {
    return capitalised(mode_names[static_cast<std::size_t>(mode)]);
}

std::string title_of(RuleSet rule_set) {
    return capitalised(rule_set_names[static_cast<std::size_t>(rule_set)]);
}

std::string title_of(const GameSettings& game) {
    return title_of(game.mode) + " · " + title_of(game.rule_set);
}

bool has_levels(const Board& board) {
    const Rules rules = make_rules({board.rule_set, board.mode});
    return !rules.roles_swap && !rules.single_level;
}

std::string mode_blurb(const GameSettings& game) {
    constexpr std::array blurbs{
        "One to four runners clear the maze together. Anyone else may take a ghost and hunt them.",
        "Catch a runner to swap roles and take their points.",
        "Up to eight runners; a powered one eats rivals. The fallen haunt the rest. Last one running wins the round.",
    };
    static_assert(blurbs.size() == mode_names.size(), "Each mode needs its blurb.");
    const std::string blurb = blurbs[static_cast<std::size_t>(game.mode)];
    return make_rules(game).sight_tiles > 0 ? blurb + " Ghosts see only what is near their team." : blurb;
}

std::string rule_set_blurb(RuleSet rule_set) {
    constexpr std::array blurbs{
        "The rules of the 1980 arcade game: four cunning ghosts, fruit, and ever faster levels.",
        "A home-computer variant on a wide maze, with simpler and less predictable ghosts.",
        "Eat every dot, then reach a portal. New mazes lead through fire, wood and water.",
        "One gentle level for a child or a touch screen: pick all the oranges.",
    };
    static_assert(blurbs.size() == rule_set_names.size(), "Each rule set needs its blurb.");
    return blurbs[static_cast<std::size_t>(rule_set)];
}

}  // namespace gobblenet::screens
