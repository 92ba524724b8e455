#include "common/replay/replay.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "common/file/whole_file.hpp"
#include "common/wire/checked.hpp"
#include "common/wire/maze_wire.hpp"
#include "common/wire/settings_wire.hpp"
#include "common/wire/snapshot_wire.hpp"
#include "proto/replay.pb.h"

namespace gobblenet::inline replay {
namespace {

constexpr int most_snapshots_in_chunk = 1'024;
constexpr std::size_t most_records = 1 << 18;

std::string name_of_flaw(Wholeness wholeness) {
    return wholeness == Wholeness::cut_off ? "cut off" : "damaged";
}

[[noreturn]] void refuse_unplayable(Wholeness wholeness) {
    if (wholeness == Wholeness::whole) throw ReplayError("the replay holds no snapshot");
    throw ReplayError("the replay is " + name_of_flaw(wholeness) + " before its first snapshot");
}

ReplayInfo take_info(std::string_view& bytes) try {
    ReplayRecord record;
    if (const Wholeness wholeness = take_record(bytes, record); wholeness != Wholeness::whole) {
        refuse_unplayable(wholeness);
    }
    if (record.kind != ReplayRecord::Kind::header) refuse_unplayable(Wholeness::damaged);
    return decode_replay_info(unpack_body(record));
} catch (const WireError& error) {
    throw ReplayError(std::string("the replay's header is damaged: ") + error.what());
}

template <typename Message>
Message parse_body(const ReplayRecord& record) {
    Message message;
    if (!message.ParseFromString(unpack_body(record))) throw WireError("a record cannot be parsed");
    return message;
}

ReplayChunk decode_chunk(const ReplayRecord& record, const ReplayRecord& maze) {
    const auto message = parse_body<pb::ReplayChunk>(record);
    ReplayChunk chunk{std::make_shared<const Maze>(decode_maze(parse_body<pb::Maze>(maze))),
                      std::make_shared<const Roster>(decode_roster(message.roster())),
                      {}};
    std::vector<Snapshot>& snapshots = chunk.snapshots;
    snapshots.reserve(checked<int>("the number of snapshots", message.snapshots_size(), 1, most_snapshots_in_chunk));
    for (const pb::Snapshot& delta : message.snapshots()) {
        const Snapshot* base = snapshots.empty() ? nullptr : &snapshots.back();
        const State& state = snapshots.emplace_back(decode_snapshot(delta, base)).state;
        check_state_fits(state, *chunk.maze);
        if (base != nullptr && state.tick <= base->state.tick) throw WireError("its snapshots are out of order");
    }
    if (snapshots.front().state.tick != record.first_tick || snapshots.back().state.tick != record.last_tick) {
        throw WireError("its snapshots are not of the ticks that it states");
    }
    return chunk;
}

}  // namespace

Replay::Replay(std::string_view bytes) {
    take_signature(bytes);
    info_ = take_info(bytes);
    wholeness_ = index_records(bytes);
    if (chunks_.empty()) refuse_unplayable(wholeness_);
}

Replay Replay::open(const std::filesystem::path& path) try {
    if (!std::filesystem::exists(path)) throw ReplayError("there is no such file");
    if (!std::filesystem::is_regular_file(path)) throw ReplayError("this is not a file");
    if (std::filesystem::file_size(path) > max_replay_bytes) {
        throw ReplayError("the file is too large; a replay is at most " + std::to_string(max_replay_bytes >> 20) +
                          " MiB");
    }
    return Replay(read_whole_file(path).value_or(""));
} catch (const std::system_error& error) {
    throw ReplayError("the file cannot be read: " + error.code().message());
}

Wholeness Replay::index_records(std::string_view bytes) {
    using enum ReplayRecord::Kind;
    while (chunks_.size() + mazes_.size() < most_records) {
        ReplayRecord record;
        if (const Wholeness wholeness = take_record(bytes, record); wholeness != Wholeness::whole) return wholeness;
        if (record.kind == end) return bytes.empty() ? Wholeness::whole : Wholeness::damaged;
        if (record.kind == header) return Wholeness::damaged;
        if (record.kind == maze) {
            mazes_.push_back(std::move(record));
        } else if (record.kind == ReplayRecord::Kind::chunk) {
            const bool follows = chunks_.empty() || record.first_tick > last_tick();
            if (mazes_.empty() || !follows || record.last_tick < record.first_tick) return Wholeness::damaged;
            chunks_.push_back({std::move(record), mazes_.size() - 1});
        }
    }
    return Wholeness::damaged;
}

int Replay::chunk_at(Tick tick) const {
    const auto after =
        std::ranges::upper_bound(chunks_, tick, {}, [](const auto& entry) { return entry.record.first_tick; });
    return std::max(0, static_cast<int>(after - chunks_.begin()) - 1);
}

ReplayChunk Replay::chunk(int index) const try {
    return decode_chunk(chunks_[index].record, mazes_[chunks_[index].maze]);
} catch (const std::runtime_error& error) {
    throw damage_in(index, error);
}

Roster Replay::roster_of(int index) const try {
    return decode_roster(parse_body<pb::ReplayChunkRoster>(chunks_[index].record).roster());
} catch (const std::runtime_error& error) {
    throw damage_in(index, error);
}

ReplayError Replay::damage_in(int index, const std::runtime_error& cause) const {
    const Tick at = chunks_[index].record.first_tick - first_tick();
    return ReplayError{"the replay is damaged at " + replay_clock_text(at) + ": " + cause.what()};
}

std::string flaw_text(Wholeness wholeness, Tick playable_ticks) {
    if (wholeness == Wholeness::whole) return {};
    return "The replay is " + name_of_flaw(wholeness) + " after " + replay_clock_text(playable_ticks) + ".";
}

std::string replay_clock_text(Tick ticks) {
    const int seconds = ticks / ticks_per_second;
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

}  // namespace gobblenet::inline replay
