#include "server/store/board_name.hpp"

#include "common/game/step.hpp"

namespace gobblenet::store {

std::string board_name(const Board& board) {
    std::string name(mode_names.at(static_cast<std::size_t>(board.mode)));
    name += '/';
    name += rule_set_names.at(static_cast<std::size_t>(board.rule_set));
    if (board.runners != 0) name += '/' + std::to_string(board.runners);
    const int edition = board.old_rules ? 1 : scoring_edition(board.mode);
    if (edition > 1) name += "/v" + std::to_string(edition);
    if (board.by_time) name += "/time";
    if (!board.maze.empty()) name += "/maze-" + board.maze;
    return board.programs ? name + "/programs" : name;
}

std::vector<std::string> standard_board_names() {
    std::vector<std::string> names;
    const auto add = [&](Board board) {
        names.push_back(board_name(board));
        board.programs = true;
        names.push_back(board_name(board));
    };
    for (std::size_t i = 0; i < rule_set_names.size(); ++i) {
        const auto rule_set = static_cast<RuleSet>(i);
        for (int runners = 1; runners <= classic_runner_seats; ++runners) {
            add({Mode::classic, rule_set, runners});
            if (ranks_by_time(Mode::classic, rule_set))
                add({.rule_set = rule_set, .runners = runners, .by_time = true});
        }
        for (const Mode mode : {Mode::tag, Mode::royale}) add({mode, rule_set, 0});
    }
    return names;
}

}  // namespace gobblenet::store
