#include "client/screens/components/choices.hpp"

#include <algorithm>

#include "client/screens/components/words.hpp"
#include "client/view/scene.hpp"
#include "common/game/step.hpp"

namespace gobblenet::screens {
namespace {

bool choose_tag_options(Ui& ui, Column& rows, GameSettings& game, bool enabled) {
    auto target = std::ranges::find(tag_target_scores, game.target_score) - tag_target_scores.begin();
    const bool retargeted = choose(ui, rows.next(), "First to", view::with_commas(game.target_score), target,
                                   tag_target_scores.size(), enabled);
    if (retargeted) game.target_score = tag_target_scores[target];
    return ui.toggle(rows.next(), "Full sight for ghosts", game.full_sight, enabled) || retargeted;
}

bool choose_bots(Ui& ui, Column& rows, RoomOptions& options, bool enabled) {
    const auto count = [&](const char* label, int& bots, int most) {
        return ui.stepper(rows.next(), label, bots == 0 ? "As needed" : std::to_string(bots), bots, most + 1, enabled);
    };
    bool changed = false;
    if (seats_have_roles(options.game.mode)) {
        changed |= count("Runner bots", options.bots, classic_runner_seats);
        changed |= count("Ghost bots", options.ghost_bots, make_rules(options.game).ghost_count);
    } else {
        changed |= count("Bots", options.bots, max_seats - 1);
    }
    return choose_skill(ui, rows.next(), "Bots' skill", options.bot_skill, enabled) || changed;
}

}  // namespace

bool choose_skill(Ui& ui, const Rect& area, std::string label, Skill& skill, bool enabled) {
    constexpr std::array skills{Skill::easy, Skill::normal, Skill::hard};
    auto index = std::ranges::find(skills, skill) - skills.begin();
    const std::string shown = capitalised(skill_names[static_cast<std::size_t>(skill)]);
    if (!choose(ui, area, std::move(label), shown, index, skills.size(), enabled)) return false;
    skill = skills[index];
    return true;
}

bool choose_cup(Ui& ui, const Rect& area, int& length, bool enabled) {
    auto index = std::ranges::find(cup_lengths, length) - cup_lengths.begin();
    const std::string shown = length == 0 ? "None" : std::to_string(length) + " matches";
    if (!choose(ui, area, "Cup", shown, index, cup_lengths.size(), enabled)) return false;
    length = cup_lengths[index];
    return true;
}

bool choose_mode(Ui& ui, const Rect& area, Mode& mode, bool enabled) {
    return choose(ui, area, "Mode", title_of(mode), mode, mode_names.size(), enabled);
}

bool choose_rule_set(Ui& ui, const Rect& area, RuleSet& rule_set, bool enabled) {
    return choose(ui, area, "Rules", title_of(rule_set), rule_set, rule_set_names.size(), enabled);
}

bool choose_maze(Ui& ui, const Rect& area, std::string& maze, std::span<const std::string> mazes, bool enabled) {
    const auto found = std::ranges::find(mazes, maze);
    auto place = found == mazes.end() ? 0 : found - mazes.begin() + 1;
    const char* usual = area.width < 230 ? "Usual maze" : "Usual";  // Too narrow for its label.
    if (!choose(ui, area, "Maze", maze.empty() ? usual : capitalised(maze), place, mazes.size() + 1, enabled)) {
        return false;
    }
    maze = place == 0 ? "" : mazes[place - 1];
    return true;
}

bool choose_game(Ui& ui, Column& rows, RoomOptions& options, std::span<const std::string> mazes, bool enabled) {
    GameSettings& game = options.game;
    bool changed = choose_mode(ui, rows.next(), game.mode, enabled);
    changed |= choose_rule_set(ui, rows.next(), game.rule_set, enabled);
    const bool has_target = view::target_score(make_rules(game)) > 0;
    if (changed) {  // What the new game has no row for must not linger unseen.
        if (!has_target) game = {game.rule_set, game.mode, game.pathfinding_ghosts};
        game.pathfinding_ghosts &= game.rule_set == RuleSet::arcade;
        const bool by_role = seats_have_roles(game.mode);
        options.bots = std::min(options.bots, by_role ? classic_runner_seats : max_seats);
        options.ghost_bots = std::min(options.ghost_bots, by_role ? make_rules(game).ghost_count : 0);
    }
    changed |= choose_maze(ui, rows.next(), options.maze, mazes, enabled);
    if (has_target) changed |= choose_tag_options(ui, rows, game, enabled);
    if (game.rule_set == RuleSet::arcade) {
        changed |= ui.toggle(rows.next(), "Pathfinding ghosts", game.pathfinding_ghosts, enabled);
    }
    return choose_bots(ui, rows, options, enabled) || changed;
}

bool choose_wish(Ui& ui, const Rect& area, std::string label, Wish& wish, Mode mode) {
    constexpr std::array names{"Player", "Runner", "Ghost", "Spectator"};
    if (seats_have_roles(mode)) {
        return choose(ui, area, std::move(label), names[static_cast<std::size_t>(wish)], wish, names.size());
    }
    bool watching = wish == Wish::spectator;
    if (!choose(ui, area, std::move(label), watching ? names.back() : names.front(), watching, 2)) return false;
    wish = watching ? Wish::spectator : Wish::any;
    return true;
}

}  // namespace gobblenet::screens
