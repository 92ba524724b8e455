#include "server/match/match.hpp"

#include <algorithm>
#include <deque>
#include <tuple>
#include <utility>

#include "common/wire/maze_wire.hpp"
#include "common/wire/settings_wire.hpp"
#include "proto/snapshot.pb.h"
#include "server/match/feed.hpp"
#include "server/match/game.hpp"

namespace gobblenet::match {
namespace {

enum View : std::uint8_t { full_view, team_view, delayed_view };

constexpr Tick spectator_lag_ticks = spectator_lag.count() * ticks_per_second;
constexpr int timing_reports_per_second = 10;

// Enough for a round trip of more than half a second.
int history_size(int snapshot_rate) {
    return std::min(snapshot_rate * 3 / 5 + 2, max_base_age);
}

// What only a match with limited sight needs. Delayed spectators watch a second simulation, which is given the same
// inputs later: that is far smaller than ten seconds of states.
struct LimitedSight {
    TeamView team;
    State delayed;
    std::deque<Inputs> inputs_since;
};

bool is_valid(const pb::Input& input) {
    return input.changes_size() <= max_changes_in_input &&
           std::ranges::all_of(input.changes(), [](const pb::Input::Change& change) {
               return change.player() < max_local_players && pb::Direction_IsValid(change.direction());
           });
}

}  // namespace

struct Match::Parts {
    int id;
    int snapshot_rate;
    bool delays_spectators;
    bool paused = false;
    bool snapshot_is_due = false;
    int snapshot_credit = ticks_per_second - 1;  // The first tick sends.
    std::uint32_t number = 0;
    int roster_version = 0;
    std::unique_ptr<LimitedSight> sight;
    Game game;
    std::array<Feed, 3> feeds;
    Roster roster;

    explicit Parts(const MatchPlan& plan)
        : id(plan.id),
          snapshot_rate(plan.snapshot_rate),
          delays_spectators(plan.delays_spectators),
          game(plan.settings, plan.maze, plan.lineup),
          feeds{Feed(id, history_size(snapshot_rate)), Feed(id, history_size(snapshot_rate)),
                Feed(id, history_size(snapshot_rate))} {
        if (game.rules().sight_tiles == 0) return;
        sight = std::make_unique<LimitedSight>();
        sight->delayed = game.state();
    }

    void advance() {
        const Inputs inputs = game.advance();
        if (!sight) return;
        sight->inputs_since.push_back(inputs);
        for (; std::ssize(sight->inputs_since) > spectator_lag_ticks; sight->inputs_since.pop_front()) {
            step(sight->delayed, game.maze(), game.rules(), sight->inputs_since.front());
        }
    }

    // One ghost among a connection's seats is enough, and so is a seat that has yet to get its role.
    View view_for(const Viewer::Seats& seats) const {
        if (!sight) return full_view;
        View view = delays_spectators ? delayed_view : full_view;
        for (const Seat seat : seats) {
            if (seat == no_seat) continue;
            if (game.state().actors[seat].role != Role::runner) return team_view;
            view = full_view;
        }
        return view;
    }

    const State& state_in(View view) const {
        if (view == full_view) return game.state();
        return view == team_view ? sight->team.state() : sight->delayed;
    }

    // A view's snapshot is taken when its first viewer needs it.
    Feed& current_feed(View view) {
        Feed& feed = feeds[view];
        if (feed.newest_number() == number) return feed;
        Snapshot& snapshot = feed.add(number);
        snapshot.paused = paused;
        snapshot.team_view = view == team_view;
        snapshot.state = state_in(view);
        snapshot.upcoming.clear();
        for (Seat seat = 0; seat < max_seats && view != delayed_view; ++seat) {
            const Actor& actor = snapshot.state.actors[seat];
            const auto change = game.joystick(seat).next_change();
            if (!change || actor.unknown || actor.control != Control::joystick) continue;
            snapshot.upcoming.push_back({seat, change->tick, change->direction});
        }
        return feed;
    }

    void send_news(Viewer& viewer, MatchOutbox& outbox) const {
        Viewer::Progress& progress = viewer.progress_;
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
        const Tick delay = view_for(viewer.seats_) == delayed_view ? spectator_lag_ticks : 0;
        if (progress.seats != viewer.seats_ || progress.delay != delay) {
            progress.seats = viewer.seats_;
            progress.delay = delay;
            send([&](pb::MatchMessage& message) {
                for (const Seat seat : viewer.seats_) message.mutable_seats()->add_seats(seat);
                message.mutable_seats()->set_delay_ticks(delay);
            });
        }
    }

    // Protobuf messages merge when joined, so the recipient's own fields go on the end of the shared bytes.
    void append_receipts(Viewer::Progress& progress, std::string& payload) const {
        const bool reports_timing =
            progress.tightest && number % std::max(1, snapshot_rate / timing_reports_per_second) == 0;
        if (!reports_timing && !progress.owes_receipt) return;
        static thread_local pb::Snapshot receipts;
        receipts.Clear();
        if (reports_timing) {
            receipts.set_input_sequence(progress.tightest->sequence);
            receipts.set_input_margin(progress.tightest->margin);
            progress.tightest.reset();
        }
        if (progress.owes_receipt) receipts.set_changes_received(progress.changes_received);
        progress.owes_receipt = false;
        std::ignore = receipts.AppendToString(&payload);
    }

    void send_snapshot(Viewer& viewer, MatchOutbox& outbox) {
        Viewer::Progress& progress = viewer.progress_;
        const View view = view_for(viewer.seats_);
        if (progress.feed != view) {
            progress.feed = view;
            progress.feed_since = number;
        }
        const std::uint32_t base = progress.acknowledged >= progress.feed_since ? progress.acknowledged : 0;
        static thread_local std::string payload;
        for (const std::string& shared : current_feed(view).encoded(base)) {
            payload = shared;
            append_receipts(progress, payload);
            outbox.send_update(payload);
        }
    }

    void take_changes(Viewer& viewer, const pb::Input& input) {
        Viewer::Progress& progress = viewer.progress_;
        const std::int64_t next_tick = game.state().tick + 1;
        std::int64_t change_number = input.first_change();
        for (const pb::Input::Change& change : input.changes()) {
            progress.owes_receipt = true;
            if (change_number++ != progress.changes_received) continue;
            ++progress.changes_received;
            ++viewer.activity_[change.player()];
            const Seat seat = viewer.seats_[change.player()];
            if (seat == no_seat) continue;
            const std::int64_t tick =
                std::clamp(std::int64_t{input.tick()} - change.age(), next_tick, next_tick + max_input_lead - 1);
            game.joystick(seat).add({static_cast<Tick>(tick), static_cast<Direction>(change.direction())});
        }
    }

    void note_timing(Viewer::Progress& progress, const pb::Input& input, Tick ticks_owed) const {
        constexpr std::int64_t limit = std::int64_t{60} * ticks_per_second;
        const std::int64_t next_tick = game.state().tick + ticks_owed + 1;
        const auto margin = static_cast<int>(std::clamp(input.tick() - next_tick, -limit, limit));
        if (!progress.tightest || margin < progress.tightest->margin) progress.tightest = {input.sequence(), margin};
    }
};

Match::Match(const MatchPlan& plan) : parts_(std::make_unique<Parts>(plan)) {}

Match::~Match() = default;

void Match::command(Seat seat, SeatCommand command) {
    parts_->game.command(seat, command);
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
    Viewer::Progress& progress = viewer.progress_;
    if (!input.ParseFromArray(payload.data(), static_cast<int>(payload.size())) || !is_valid(input)) return false;
    if (progress.match != parts_->id || std::cmp_not_equal(input.match(), parts_->id)) return false;
    if (input.acknowledged() <= parts_->number) {
        progress.acknowledged = std::max(progress.acknowledged, input.acknowledged());
    }
    if (input.has_tick() && !parts_->paused) parts_->note_timing(progress, input, ticks_owed);
    const std::uint32_t changes_before = progress.changes_received;
    parts_->take_changes(viewer, input);
    return progress.changes_received != changes_before;
}

void Match::tick() {
    Parts& parts = *parts_;
    if (!parts.paused) parts.advance();
    parts.snapshot_credit += parts.snapshot_rate;
    parts.snapshot_is_due = parts.snapshot_credit >= ticks_per_second;
    if (!parts.snapshot_is_due) return;
    parts.snapshot_credit -= ticks_per_second;
    ++parts.number;
    if (parts.sight) parts.sight->team.update(parts.game.state(), parts.game.maze(), parts.game.rules());
}

Tick Match::ticks_to_snapshot() const {
    return (ticks_per_second - parts_->snapshot_credit - 1) / parts_->snapshot_rate + 1;
}

void Match::send(Viewer& viewer, MatchOutbox& outbox) {
    if (!parts_->snapshot_is_due) return;
    parts_->send_news(viewer, outbox);
    parts_->send_snapshot(viewer, outbox);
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
    return parts_->state_in(parts_->view_for({no_seat, no_seat})).phase == Phase::over;
}

}  // namespace gobblenet::match
