#include "common/replay/credits.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

namespace gobblenet::inline replay {
namespace {

// A bot is given the seat of the last person to leave just before the match is stopped. That is no part in it.
constexpr Tick shortest_bot_stint = ticks_per_second;

bool is_same_player(const RosterEntry& a, const RosterEntry& b) {
    return a.name == b.name && a.bot == b.bot;
}

auto merit(const Credit& credit) {
    return std::tuple(credit.rounds_won, credit.score);
}

// Only a catch in `tag` takes points from someone who stays.
bool was_given_up(const State& before, const State& after, Seat seat) {
    if (!after.actors[seat].is_player()) return true;
    bool was_caught = false;
    after.events.for_each_since(before.events.count, [&](const Event& event) {
        was_caught = was_caught || (event.kind == EventKind::runner_caught && event.seat == seat);
    });
    return after.actors[seat].score < before.actors[seat].score && !was_caught;
}

// A client may hear of the next roster a little after the seat has changed hands.
const Actor& before_leaving(const ReplayChunk& chunk, Seat seat) {
    const auto last = std::ranges::adjacent_find(chunk.snapshots, [&](const Snapshot& before, const Snapshot& after) {
        return before.state.actors[seat].is_player() && was_given_up(before.state, after.state, seat);
    });
    return (last == chunk.snapshots.end() ? chunk.snapshots.back() : *last).state.actors[seat];
}

void add_credit(std::vector<Credit>& credits, const Credit& credit) {
    const auto known = std::ranges::find_if(
        credits, [&](const Credit& other) { return other.name == credit.name && other.bot == credit.bot; });
    if (known == credits.end()) {
        credits.push_back(credit);
        return;
    }
    if (merit(credit) > merit(*known)) std::tie(known->rounds_won, known->score) = merit(credit);
    known->left = credit.left;
    known->won = credit.won;
}

class CreditList {
public:
    explicit CreditList(const Replay& replay) : replay_(replay) {}

    // The chunk at `index` is the last with its roster.
    void add_leavers(int index, const Roster& next) {
        const ReplayChunk chunk = replay_.chunk(index);
        for (Seat seat = 0; seat < max_seats; ++seat) {
            const RosterEntry& entry = (*chunk.roster)[seat];
            if (is_same_player(entry, next[seat])) continue;
            const Actor& actor = before_leaving(chunk, seat);
            if (!entry.name.empty()) add({entry.name, entry.bot, actor.score, actor.rounds_won, true}, seat, index);
            seated_at_[seat] = replay_.last_tick_of(index);
        }
    }

    std::vector<Credit> finish() {
        const int index = replay_.chunk_count() - 1;
        const ReplayChunk chunk = replay_.chunk(index);
        const State& state = chunk.snapshots.back().state;
        for (Seat seat = 0; seat < max_seats; ++seat) {
            const RosterEntry& entry = (*chunk.roster)[seat];
            const Actor& actor = state.actors[seat];
            if (!actor.is_player()) continue;
            const std::string name = entry.name.empty() ? "seat " + std::to_string(seat) : entry.name;
            const bool won = state.phase == Phase::over && state.winners.has(seat);
            add({name, entry.bot, actor.score, actor.rounds_won, false, won}, seat, index);
        }
        std::ranges::sort(credits_, [](const Credit& a, const Credit& b) {
            return merit(a) != merit(b) ? merit(a) > merit(b) : a.name < b.name;
        });
        return credits_;
    }

private:
    void add(const Credit& credit, Seat seat, int last_chunk) {
        const bool was_brief =
            seated_at_[seat] && replay_.last_tick_of(last_chunk) - *seated_at_[seat] < shortest_bot_stint;
        if (!credit.bot || !was_brief || credit.won) add_credit(credits_, credit);
    }

    const Replay& replay_;
    std::array<std::optional<Tick>, max_seats> seated_at_;  // Empty for those who were there from the start.
    std::vector<Credit> credits_;
};

}  // namespace

std::vector<Credit> credits_of(const Replay& replay) {
    CreditList list(replay);
    Roster roster = replay.roster_of(0);
    for (int index = 1; index < replay.chunk_count(); ++index) {
        Roster next = replay.roster_of(index);
        if (next != roster) list.add_leavers(index - 1, next);
        roster = std::move(next);
    }
    return list.finish();
}

}  // namespace gobblenet::inline replay
