// Turns the states of a match into the records of a replay.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "common/game/roster.hpp"
#include "common/replay/record.hpp"
#include "common/replay/replay_info.hpp"

namespace gobblenet::inline replay {

inline constexpr Tick replay_snapshot_spacing = 2;

// The records come out unsealed, so that another thread can compress them.
class ReplayWriter {
public:
    using Sink = std::function<void(ReplayRecord)>;

    explicit ReplayWriter(Sink sink);
    ~ReplayWriter();
    ReplayWriter(const ReplayWriter&) = delete;
    ReplayWriter& operator=(const ReplayWriter&) = delete;

    // Call it as often as you like: it keeps one state in replay_snapshot_spacing ticks, and the one that ends the
    // match.
    void add(const State& state, const Maze& maze, const Roster& roster, bool team_view = false);

    // Hands over the chunk that is being filled, however short.
    void flush();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

// A replay kept in memory, of what a client was shown. It stops growing at max_replay_bytes.
class ReplayBuffer {
public:
    ReplayWriter& writer() { return writer_; }

    // A whole file of the match so far.
    std::string file(const ReplayInfo& info);

private:
    void keep(const ReplayRecord& record);

    std::string records_;
    ReplayWriter writer_{[this](const ReplayRecord& record) { keep(record); }};
};

}  // namespace gobblenet::inline replay
