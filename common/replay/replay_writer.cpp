#include "common/replay/replay_writer.hpp"

#include <optional>
#include <tuple>
#include <utility>

#include "common/wire/maze_wire.hpp"
#include "common/wire/settings_wire.hpp"
#include "common/wire/snapshot_wire.hpp"
#include "proto/replay.pb.h"

namespace gobblenet::inline replay {
namespace {

// A crash loses at most one chunk. The first is short, so that a match has a playable file almost at once.
constexpr Tick first_chunk_ticks = ticks_per_second;
constexpr Tick chunk_ticks = 5 * ticks_per_second;

}  // namespace

struct ReplayWriter::Parts {
    Sink sink;
    std::optional<int> maze_number{};  // Empty until the first state.
    Roster roster{};
    ReplayRecord chunk{ReplayRecord::Kind::chunk};
    Tick chunk_length = first_chunk_ticks;
    Snapshot previous{};

    void start_chunk(Tick tick) {
        pb::ReplayChunk opening;
        *opening.mutable_roster() = encode_roster(roster);
        chunk = {ReplayRecord::Kind::chunk, opening.SerializeAsString(), tick, tick};
    }

    // Protobuf messages merge when joined, so each snapshot is appended as a chunk of its own.
    void append(const State& state, bool team_view) {
        const Snapshot* base = chunk.body.empty() ? nullptr : &previous;
        if (base == nullptr) start_chunk(state.tick);
        static thread_local Snapshot newest;  // Shared by all rooms, so that it stays in the cache.
        newest.team_view = team_view;
        newest.state = state;

        static thread_local pb::ReplayChunk addition;
        pb::Snapshot& message =
            addition.snapshots().empty() ? *addition.add_snapshots() : *addition.mutable_snapshots(0);
        encode_snapshot(newest, base, message);
        message.clear_number();
        message.clear_base_age();
        std::ignore = addition.AppendToString(&chunk.body);
        chunk.last_tick = state.tick;
        previous = newest;
    }
};

ReplayWriter::ReplayWriter(Sink sink) : parts_(std::make_unique<Parts>()) {
    parts_->sink = std::move(sink);
}

ReplayWriter::~ReplayWriter() = default;

void ReplayWriter::add(const State& state, const Maze& maze, const Roster& roster, bool team_view) {
    Parts& parts = *parts_;
    const Snapshot& previous = parts.previous;
    const bool ends_match = state.phase == Phase::over && previous.state.phase != Phase::over;
    if (parts.maze_number && state.tick < previous.state.tick + (ends_match ? 1 : replay_snapshot_spacing)) return;

    // A delta cannot take events back, and each view counts its own.
    const bool breaks_deltas = team_view != previous.team_view || state.events.count < previous.state.events.count;
    if (breaks_deltas || roster != parts.roster || parts.maze_number != state.maze_number) {
        flush();
        parts.roster = roster;
    }
    if (std::exchange(parts.maze_number, state.maze_number) != state.maze_number) {
        parts.sink({ReplayRecord::Kind::maze, encode_maze(maze).SerializeAsString()});
    }
    parts.append(state, team_view);
    const bool is_full = state.tick - parts.chunk.first_tick >= parts.chunk_length ||
                         parts.chunk.body.size() > max_record_body_bytes / 2;
    if (is_full || ends_match) flush();
}

void ReplayWriter::flush() {
    if (parts_->chunk.body.empty()) return;
    parts_->sink(std::exchange(parts_->chunk, {}));
    parts_->chunk_length = chunk_ticks;
}

std::string ReplayBuffer::file(const ReplayInfo& info) {
    writer_.flush();
    return replay_opening(info) + records_ + seal_record({ReplayRecord::Kind::end});
}

void ReplayBuffer::keep(const ReplayRecord& record) {
    if (records_.size() + 2 * max_record_body_bytes < max_replay_bytes) records_ += seal_record(record);
}

}  // namespace gobblenet::inline replay
