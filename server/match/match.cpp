#include "server/match/match.hpp"

#include <algorithm>
#include <utility>

#include "common/wire/maze_wire.hpp"
#include "common/wire/settings_wire.hpp"
#include "proto/snapshot.pb.h"
#include "server/match/broadcast.hpp"

namespace gobblenet::match {
namespace {

bool is_valid(const pb::Input& input) {
    return input.changes_size() <= max_changes_in_input &&
           std::ranges::all_of(input.changes(), [](const pb::Input::Change& change) {
               return change.player() < max_local_players && pb::Direction_IsValid(change.direction());
           });
}

}  // namespace

struct Match::Parts {
    int id;
    bool delays_spectators;
    bool paused = false;
    bool was_paused = false;
    int roster_version = 0;
    Game game;
    Views views{game};
    Broadcast broadcast;
    Roster roster;

    explicit Parts(const MatchPlan& plan)
        : id(plan.id),
          delays_spectators(plan.delays_spectators),
          game(plan.settings, plan.maze, plan.lineup),
          broadcast(id, plan.snapshot_rate, views) {}

    View view_for(const Viewer& viewer) const {
        const View watching = delays_spectators ? View::delayed : View::full;
        return views.view_for(viewer.seats_, viewer.shares_ghosts_view_ ? View::team : watching);
    }

    void send_framing(Viewer& viewer, MatchOutbox& outbox) const {
        ViewerProgress& progress = viewer.progress_;
        const auto send = [&](const auto& fill) {
            pb::MatchMessage message;
            fill(message);
            outbox.send_reliable(message);
        };
        if (progress.match != id) {
            progress = {};
            progress.match = id;
            send([&](pb::MatchMessage& message) {
                message.mutable_start()->set_id(id);
                *message.mutable_start()->mutable_settings() = encode_settings(game.rules().settings);
            });
        }
        for (const auto& numbered : game.mazes()) {
            if (numbered.first <= progress.newest_maze) continue;
            progress.newest_maze = numbered.first;
            send([&](pb::MatchMessage& message) {
                message.mutable_maze()->set_number(numbered.first);
                *message.mutable_maze()->mutable_maze() = encode_maze(*numbered.second);
            });
        }
        if (progress.roster_version != roster_version) {
            progress.roster_version = roster_version;
            send([&](pb::MatchMessage& message) { *message.mutable_roster() = encode_roster(roster); });
        }
        const Tick delay = view_for(viewer) == View::delayed ? spectator_lag_ticks : 0;
        if (progress.seats != viewer.seats_ || progress.delay != delay) {
            progress.seats = viewer.seats_;
            progress.delay = delay;
            send([&](pb::MatchMessage& message) {
                auto& seats = *message.mutable_seats()->mutable_seats();
                seats.Add(viewer.seats_.begin(), viewer.seats_.end());
                while (seats.size() > fewest_seats_listed && *seats.rbegin() == no_seat) seats.RemoveLast();
                message.mutable_seats()->set_delay_ticks(delay);
            });
        }
    }

    void take_changes(Viewer& viewer, const pb::Input& input) {
        InputReceipts& receipts = viewer.progress_.receipts;
        const std::int64_t next_tick = game.state().tick + 1;
        std::int64_t change_number = input.first_change();
        for (const pb::Input::Change& change : input.changes()) {
            receipts.owes_count = true;
            if (change_number++ != receipts.changes_received) continue;
            ++receipts.changes_received;
            ++viewer.activity_[change.player()];
            const Seat seat = viewer.seats_[change.player()];
            if (seat == no_seat) continue;
            const std::int64_t tick =
                std::clamp(std::int64_t{input.tick()} - change.age(), next_tick, next_tick + max_input_lead - 1);
            views.add_change({seat, static_cast<Tick>(tick), static_cast<Direction>(change.direction())});
        }
    }

    void note_timing(InputReceipts& receipts, const pb::Input& input, Tick ticks_owed) const {
        constexpr std::int64_t limit = std::int64_t{60} * ticks_per_second;
        const std::int64_t next_tick = game.state().tick + ticks_owed + 1;
        const auto margin = static_cast<int>(std::clamp(input.tick() - next_tick, -limit, limit));
        if (!receipts.tightest || margin < receipts.tightest->margin) receipts.tightest = {input.sequence(), margin};
    }
};

Match::Match(const MatchPlan& plan) : parts_(std::make_unique<Parts>(plan)) {}

Match::~Match() = default;

void Match::command(Seat seat, SeatCommand command, Entrant entrant) {
    parts_->game.command(seat, command, entrant);
}

void Match::set_bot(Seat seat, std::optional<Skill> skill) {
    parts_->game.set_bot(seat, skill);
}

void Match::set_roster(const Roster& roster) {
    if (roster == parts_->roster) return;
    parts_->roster = roster;
    ++parts_->roster_version;
}

void Match::set_paused(bool paused) {
    parts_->paused = paused;
}

void Match::set_delays_spectators(bool delays) {
    parts_->delays_spectators = delays;
}

bool Match::receive_input(Viewer& viewer, std::string_view payload, Tick ticks_owed) {
    static thread_local pb::Input input;
    ViewerProgress& progress = viewer.progress_;
    if (!input.ParseFromArray(payload.data(), static_cast<int>(payload.size())) || !is_valid(input)) return false;
    if (progress.match != parts_->id || std::cmp_not_equal(input.match(), parts_->id)) return false;
    parts_->broadcast.acknowledge(viewer, input);
    if (input.has_tick() && !parts_->paused) parts_->note_timing(progress.receipts, input, ticks_owed);
    const std::uint32_t changes_before = progress.receipts.changes_received;
    parts_->take_changes(viewer, input);
    return progress.receipts.changes_received != changes_before;
}

void Match::tick() {
    Parts& parts = *parts_;
    if (std::exchange(parts.was_paused, parts.paused) != parts.paused) parts.views.note_outcome();
    if (!parts.paused) parts.views.advance();
    parts.broadcast.tick(parts.paused);
}

Tick Match::ticks_to_snapshot() const {
    return parts_->broadcast.ticks_to_snapshot();
}

void Match::send(Viewer& viewer, MatchOutbox& outbox) {
    if (!parts_->broadcast.snapshot_is_due()) return;
    parts_->send_framing(viewer, outbox);
    parts_->broadcast.send(viewer, parts_->view_for(viewer), outbox);
}

void Match::relay(Viewer& viewer, MatchOutbox& outbox) {
    if (!viewer.is_seated() || viewer.progress_.match != parts_->id) return;
    parts_->broadcast.relay(viewer, parts_->view_for(viewer), outbox);
}

const State& Match::state() const {
    return parts_->game.state();
}

const Rules& Match::rules() const {
    return parts_->game.rules();
}

const Maze& Match::maze() const {
    return parts_->game.maze();
}

bool Match::spectators_saw_end() const {
    return parts_->views.state(parts_->view_for(Viewer())).phase == Phase::over;
}

}  // namespace gobblenet::match
