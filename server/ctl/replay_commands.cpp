#include "server/ctl/replay_commands.hpp"

#include <algorithm>
#include <iomanip>
#include <vector>

#include "common/file/path_text.hpp"
#include "common/replay/credits.hpp"

namespace gobblenet::ctl {
namespace {

std::string outcome(const State& state, const std::vector<Credit>& credits) {
    if (state.phase != Phase::over) return "unfinished";
    std::vector<std::string> names;
    for (const Credit& credit : credits) {
        if (credit.won) names.push_back(credit.name);
    }
    return names.empty() ? "nobody won" : "won by " + join_with(names, ", ");
}

void print_result(const State& state, const std::vector<Credit>& credits, Mode mode, std::ostream& out) {
    out << "Result: " << outcome(state, credits);
    if (mode == Mode::classic) out << ", on level " << state.level;
    if (mode == Mode::royale) out << ", in round " << std::min(state.round, royale::max_rounds);
    out << '\n';
    for (const Credit& credit : credits) {
        out << std::setw(9) << credit.score << "  " << credit.name;
        if (credit.bot) out << " (bot)";
        if (mode == Mode::royale) out << ", " << counted(credit.rounds_won, "round");
        if (credit.left) out << ", left";
        out << '\n';
    }
}

}  // namespace

void verify_replay_command(const std::string& file, std::ostream& out) try {
    const Replay replay = Replay::open(file);
    ReplayChunk last;
    std::string maze_name;
    std::size_t snapshots = 0;
    for (int index = 0; index < replay.chunk_count(); ++index) {
        last = replay.chunk(index);
        snapshots += last.snapshots.size();
        if (index == 0) maze_name = last.maze->plan().name;
    }
    if (replay.wholeness() == Wholeness::damaged) {
        throw ReplayError("the replay is damaged after " + replay_clock_text(replay.last_tick() - replay.first_tick()) +
                          "; it plays up to there");
    }

    const ReplayInfo& info = replay.info();
    out << "Match: " << mode_names[static_cast<int>(info.settings.mode)] << ", "
        << rule_set_names[static_cast<int>(info.settings.rule_set)] << " rules, maze " << maze_name << ", room "
        << std::quoted(info.room) << ", " << utc_text(info.recorded_at) << " UTC\n"
        << "Length: " << replay_clock_text(replay.last_tick() - replay.first_tick()) << ", "
        << counted(snapshots, "snapshot") << ", all valid\n";
    if (replay.wholeness() == Wholeness::cut_off) out << replay.flaw() << " It plays up to the cut.\n";
    print_result(last.snapshots.back().state, credits_of(replay), info.settings.mode, out);
} catch (const ReplayError& error) {
    throw ReplayError(printable_path(file) + ": " + error.what());
}

}  // namespace gobblenet::ctl
