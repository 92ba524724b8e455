#pragma once

#include <array>
#include <deque>
#include <limits>
#include <optional>

#include "common/net/time.hpp"
#include "common/wire/snapshot.hpp"

namespace gobblenet::pb {
class Input;
}

namespace gobblenet::sync {

// The local players' joysticks in one match: what they did on each tick, and the packets that tell the server.
// A change goes out at once and a few times more. Every packet repeats all that is not yet acknowledged.
class InputSender {
public:
    struct Sent {
        Tick tick = 0;
        Time time;
    };

    void record(int player, Direction direction, Tick tick);

    // Empty if this player has not moved the joystick by then.
    std::optional<Direction> joystick_on(int player, Tick tick) const;
    bool has_moved(int player) const { return joystick_on(player, std::numeric_limits<Tick>::max()).has_value(); }

    // Adds the joystick's fields to a packet that leaves now. `tick` is the one under way.
    void write_packet(pb::Input& input, Tick tick, Time now);
    Time next_packet() const;

    // For a while, packets go often enough to set the clock by.
    void hurry(Time now);
    // The next packet acknowledges a snapshot, which the server waits for.
    void owe_acknowledgement() { owes_acknowledgement_ = true; }

    void acknowledge(std::uint32_t changes_received);
    void forget_before(Tick confirmed);

    std::optional<Sent> sent(std::uint32_t sequence) const;

private:
    struct Change {
        int player = 0;
        Tick tick = 0;
        Direction direction = Direction::none;
    };

    std::deque<Change> changes_;
    std::uint32_t first_number_ = 0;  // Of changes_.front().
    std::uint32_t acknowledged_ = 0;
    std::array<std::optional<Direction>, max_local_players> settled_;  // As of the changes that were forgotten.

    std::array<std::optional<Sent>, 128> sent_;  // By sequence, which so fits one byte.
    std::uint32_t sequence_ = 0;
    std::size_t copies_sent_ = 0;  // Of the latest change.
    bool owes_acknowledgement_ = false;
    Time hurries_until_;
};

}  // namespace gobblenet::sync
