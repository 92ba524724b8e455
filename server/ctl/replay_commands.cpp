#include "server/ctl/replay_commands.hpp"

#include <algorithm>
#include <functional>
#include <iomanip>
#include <tuple>
#include <vector>

#include "common/file/path_text.hpp"
#include "common/replay/replay.hpp"

namespace gobblenet::ctl {
namespace {

std::string player_name(const Roster& roster, Seat seat) {
    return roster[seat].name.empty() ? "seat " + std::to_string(seat) : roster[seat].name;
}

std::string outcome(const State& state, const Roster& roster) {
    if (state.phase != Phase::over) return "unfinished";
    if (state.winners.empty()) return "nobody won";
    std::vector<std::string> names;
    for (const Seat seat : state.winners) names.push_back(player_name(roster, seat));
    return "won by " + join_with(names, ", ");
}

void print_result(const State& state, const Roster& roster, Mode mode, std::ostream& out) {
    out << "Result: " << outcome(state, roster);
    if (mode == Mode::classic) out << ", on level " << state.level;
    if (mode == Mode::royale) out << ", in round " << std::min(state.round, royale::max_rounds);
    out << '\n';
    std::vector<Seat> players;
    for (Seat seat = 0; seat < max_seats; ++seat) {
        if (state.actors[seat].is_player()) players.push_back(seat);
    }
    std::ranges::sort(players, std::greater(), [&](Seat seat) {
        return std::tuple(state.actors[seat].rounds_won, state.actors[seat].score, -seat);
    });
    for (const Seat seat : players) {
        out << std::setw(9) << state.actors[seat].score << "  " << player_name(roster, seat);
        if (roster[seat].bot) out << " (bot)";
        if (mode == Mode::royale) out << ", " << counted(state.actors[seat].rounds_won, "round");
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
    print_result(last.snapshots.back().state, *last.roster, info.settings.mode, out);
} catch (const ReplayError& error) {
    throw ReplayError(printable_path(file) + ": " + error.what());
}

}  // namespace gobblenet::ctl
