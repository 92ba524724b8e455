#include "client/headless/autopilot.hpp"

#include <algorithm>
#include <utility>

#include "common/game/tick_length.hpp"

namespace gobblenet::headless {
namespace {

// Twice a tick, so that no tick is missed when this clock and the match's drift past each other.
constexpr Duration look_interval = tick_length / 2;
constexpr std::chrono::seconds request_interval{1};

}  // namespace

Autopilot::Autopilot(Skill skill, std::uint64_t seed) : random_(Random::seeded(seed)) {
    if (skill != Skill::wander) bot_.emplace(skill, seed);
}

void Autopilot::play(session::Session& session, Time now) {
    if (finished_) return;
    watch_connection(session);
    const Time turn = std::exchange(next_turn_, Time::max());
    if (finished_ || !session.room() || session.status().stage != session::SessionStatus::Stage::online) return;
    keep_record(session, now);

    const RoomInfo& room = *session.room();
    const PersonInfo& self = room.own.front();
    if (self.seat == no_seat) return;
    if (room.phase != RoomPhase::playing) {
        if (self.ready || now < next_request_) return;
        next_request_ = now + request_interval;
        session.set_ready(true);
    } else if (turn != Time::max() && now < turn) {
        next_turn_ = turn;
    } else {
        if (self.idle) session.wake(now);
        steer(session, self.seat, now);
    }
}

void Autopilot::watch_connection(session::Session& session) {
    const session::SessionStatus& status = session.status();
    record_.connected = record_.connected || session.room().has_value();
    if (status.drops > 0 && !record_.dropped) {
        record_.dropped = true;
        record_.failure = "The connection was lost.";
    }
    std::optional<std::string> end;
    if (status.stage == session::SessionStatus::Stage::ended) end = status.text;
    for (Notice& notice : session.take_notices()) {
        if (notice.kind >= NoticeKind::no_such_room) end = std::move(notice.text);
    }
    if (!end) return;
    finished_ = true;
    record_.dropped = record_.connected;
    record_.failure = *end;
}

void Autopilot::keep_record(session::Session& session, Time now) {
    const sync::MatchSync& match = session.match();
    if (const std::int64_t snapshots = match.stats().snapshots; snapshots > 0) {
        if (!first_snapshot_) first_snapshot_ = now;
        const std::chrono::duration<double> elapsed = now - *first_snapshot_;
        const auto rate = [&](std::int64_t count) {
            return now > *first_snapshot_ ? static_cast<double>(count) / elapsed.count() : 0;
        };
        record_.snapshots_per_second = rate(snapshots - 1);
        record_.ticks_per_second = rate(match.stats().ticks);
        record_.changes_per_second = rate(changes_);
    }

    const Seat seat = session.room()->own.front().seat;
    if (seat == no_seat) {
        hold_role("spectator");
    } else if (match.confirmed() != nullptr && match.own_seats().has(seat) &&
               match.confirmed()->actors[seat].is_player()) {
        const Actor& actor = match.confirmed()->actors[seat];
        hold_role(actor.role == Role::runner ? "runner" : "ghost");
        record_.best_score = std::max(record_.best_score, actor.score);
    }
}

void Autopilot::steer(session::Session& session, Seat seat, Time now) {
    if (!bot_) {
        whim_ = whim_.next(random_);
        move_joystick(session, whim_.way, now);
        next_turn_ = now + whim_.lasts * tick_length;
        return;
    }
    next_turn_ = now + look_interval;
    const std::optional<sync::Frame> frame = session.match().frame(now);
    if (!frame || !frame->own_seats.has(seat) || !frame->state.actors[seat].is_player()) return;
    if (std::exchange(steered_tick_, frame->state.tick) == frame->state.tick) return;
    move_joystick(session, bot_->steer(frame->state, *frame->maze, frame->rules, seat), now);
}

void Autopilot::move_joystick(session::Session& session, Direction direction, Time now) {
    if (std::exchange(joystick_, direction) != direction && first_snapshot_) ++changes_;
    session.steer(0, direction, now);
}

void Autopilot::hold_role(std::string_view role) {
    record_.role = role;
    if (std::ranges::find(record_.roles, role) == record_.roles.end()) record_.roles.push_back(role);
}

}  // namespace gobblenet::headless
