// One match on the server: inputs in, `step`, snapshots and advances out. Who may sit where is the room's business.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "common/bot/bot.hpp"
#include "common/game/roster.hpp"
#include "common/game/step.hpp"
#include "server/match/viewer.hpp"

namespace gobblenet::pb {
class MatchMessage;
}

namespace gobblenet::match {

struct LinkState {
    bool has_room = true;  // Its sending budget allows a payload now.
    bool is_lossy = false;
    bool is_near = false;  // Its round trip is under a tick.
};

// Where a match's messages for one connection go.
class MatchOutbox {
public:
    virtual ~MatchOutbox() = default;
    virtual void send_reliable(const pb::MatchMessage& message) = 0;
    virtual void send_update(std::string_view payload) = 0;  // At most max_payload_size bytes; one packet each.
    virtual LinkState link() const { return {}; }
};

inline constexpr std::chrono::seconds spectator_lag{10};
inline constexpr Tick spectator_lag_ticks = spectator_lag.count() * ticks_per_second;

struct MatchPlan {
    int id = 1;  // Positive, and different from the server's other recent matches.
    GameSettings settings;
    std::shared_ptr<const Maze> maze;
    Lineup lineup;
    int snapshot_rate = 30;
    bool delays_spectators = false;  // Only where sight is limited.
};

class Match {
public:
    explicit Match(const MatchPlan& plan);
    ~Match();
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    // Takes effect on the next tick; several for one seat take a tick each. The entrant goes with a join or rejoin.
    void command(Seat seat, SeatCommand command, Entrant entrant = {});

    // Gives a player's joystick to a bot, or takes it away. A stand-in runner gets its bot without this.
    void set_bot(Seat seat, std::optional<Skill> skill);

    void set_roster(const Roster& roster);
    void set_paused(bool paused);
    void set_delays_spectators(bool delays);

    // A packet's unreliable payload. It can move only the joysticks of the viewer's own seats, and returns whether it
    // did. The client is told how early it came, counting the `ticks_owed` that the caller has put off as past.
    bool receive_input(Viewer& viewer, std::string_view payload, Tick ticks_owed = 0);

    // Call it 60 times a second, also while paused and after the match is over; then call `send` for every viewer.
    void tick();
    Tick ticks_to_snapshot() const;  // 1 if the next tick has one.

    // Sends what is due. A viewer that is new to this match is first sent its settings, maze and roster.
    void send(Viewer& viewer, MatchOutbox& outbox);

    // Passes on the joystick changes that have come in, without waiting for a tick.
    void relay(Viewer& viewer, MatchOutbox& outbox);

    const State& state() const;
    const Rules& rules() const;
    const Maze& maze() const;

    // Whether delayed spectators have been shown the end.
    bool spectators_saw_end() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::match
