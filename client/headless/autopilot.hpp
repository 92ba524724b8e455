// Plays a Session as a person would: it gets ready, and steers from what its own client shows.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/session/session.hpp"
#include "common/bot/bot.hpp"
#include "common/bot/wander.hpp"

namespace gobblenet::headless {

struct PlayRecord {
    bool connected = false;
    bool dropped = false;
    std::string failure;                  // Why it was refused or dropped.
    std::string_view role = "none";       // The last that it held: "runner", "ghost" or "spectator".
    std::vector<std::string_view> roles;  // Each once, in the order first held.
    int best_score = 0;
    // These three count from its first snapshot.
    double snapshots_per_second = 0;  // And advances.
    double ticks_per_second = 0;      // Of the match, as far as the server has confirmed them.
    double changes_per_second = 0;    // Of its joystick.
};

class Autopilot {
public:
    Autopilot(Skill skill, std::uint64_t seed);

    // Call it after the session has received something, and at next_turn.
    void play(session::Session& session, Time now);
    Time next_turn() const { return next_turn_; }

    // Refused, kicked or disconnected for good.
    bool is_finished() const { return finished_; }
    const PlayRecord& record() const { return record_; }

private:
    void watch_connection(session::Session& session);
    void keep_record(session::Session& session, Time now);
    void steer(session::Session& session, Seat seat, Time now);
    void move_joystick(session::Session& session, Direction direction, Time now);
    void hold_role(std::string_view role);

    std::optional<Bot> bot_;  // None for `wander`, which needs no state.
    Whim whim_;
    Random random_;
    PlayRecord record_;
    bool finished_ = false;
    Time next_turn_ = Time::max();
    Time next_request_;
    Direction joystick_ = Direction::none;
    std::int64_t changes_ = 0;
    Tick steered_tick_ = -1;
    std::optional<Time> first_snapshot_;
};

}  // namespace gobblenet::headless
