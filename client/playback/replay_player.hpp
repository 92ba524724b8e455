// Plays a replay as frames, as MatchSync does for a spectator. It has no clock of its own.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "client/sync/event_cursor.hpp"
#include "client/sync/frame.hpp"
#include "common/net/time.hpp"
#include "common/replay/replay.hpp"

namespace gobblenet::playback {

inline constexpr std::array replay_speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

// Positions are in ticks from the start of the recording.
class ReplayPlayer {
public:
    // Throws ReplayError if not even the start can be played.
    explicit ReplayPlayer(Replay replay);

    // Moves on by the time since the previous call, unless paused. It holds the last frame at the end.
    sync::Frame frame(Time now);

    void set_paused(bool paused) { paused_ = paused; }
    void change_speed(int notches);  // Along replay_speeds, as far as its ends.
    void step(int ticks);            // Pauses, and moves forwards or back.
    void seek(double position);      // Nothing that is skipped is heard.

    bool paused() const { return paused_; }
    double speed() const { return replay_speeds[speed_index_]; }
    double position() const { return position_; }
    Tick length() const { return length_; }
    bool at_end() const { return position_ >= length_; }
    const Replay& replay() const { return replay_; }

    // A sentence for the viewer if the file is cut off or damaged, else empty. It plays up to that place.
    const std::string& flaw() const { return flaw_; }

private:
    ReplayChunk* load(int index);

    Replay replay_;
    Rules rules_;
    std::map<int, ReplayChunk> loaded_;
    std::shared_ptr<const Maze> last_maze_;
    int playable_chunks_;
    Tick length_;
    std::string flaw_;

    double position_ = 0;
    int speed_index_ = 2;
    bool paused_ = false;
    bool has_jumped_ = false;
    std::optional<Time> last_frame_;
    sync::EventCursor events_;
};

}  // namespace gobblenet::playback
