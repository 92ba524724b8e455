// The client's side of a match: updates in, joystick packets and frames out. It has no socket, clock or thread.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/sync/frame.hpp"
#include "common/net/time.hpp"

namespace gobblenet::pb {
class MatchMessage;
}

namespace gobblenet::sync {

struct SyncStats {
    std::int64_t snapshots = 0;  // And advances.
    std::int64_t ticks = 0;      // That they have moved the confirmed state on by.
    std::int64_t rejected_updates = 0;
    std::int64_t corrections = 0;  // Those of them that moved a predicted actor.
    float last_correction = 0;     // In pixels.
    float lead = 0;                // Ticks predicted past the confirmed state; negative for a spectator's buffer.
};

// One object serves a connection's matches one after another. With seats it predicts; without, it interpolates.
class MatchSync {
public:
    MatchSync();
    MatchSync(MatchSync&& other) noexcept;
    MatchSync& operator=(MatchSync&& other) noexcept;
    ~MatchSync();

    // A reliable message. Throws WireError (common/wire/wire_error.hpp) if it is invalid.
    void receive_message(const pb::MatchMessage& message);

    // A packet's unreliable payload. An invalid one is counted and changes nothing.
    void receive_update(std::string_view payload, Time now, Duration round_trip);

    // `player` counts the people at this computer from 0.
    void set_joystick(int player, Direction direction, Time now);

    // The payload to send now, if one is due. Call it after set_joystick and at next_input_time.
    std::optional<std::string> poll_input(Time now);
    std::optional<Time> next_input_time() const;

    // Empty until a match's first snapshot. Prediction runs only in here, so a client that never asks pays nothing.
    std::optional<Frame> frame(Time now);

    // Records each match that starts from now on, as this client is shown it.
    void keep_replays();

    // The bytes of a replay file of the latest match so far. Empty if none is kept or nothing has been shown.
    std::optional<std::string> replay(std::string room, std::chrono::sys_seconds recorded_at);

    // The newest state that the server has sent, or has given all the inputs for. Null if there is none.
    const State* confirmed() const;
    SeatSet own_seats() const;
    const SyncStats& stats() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::sync
