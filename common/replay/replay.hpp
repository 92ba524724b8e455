// A replay file, indexed. Its chunks are unpacked and validated only when they are asked for.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/roster.hpp"
#include "common/replay/record.hpp"
#include "common/replay/replay_info.hpp"
#include "common/wire/snapshot.hpp"

namespace gobblenet::inline replay {

// "1:05" for 65 seconds of ticks.
std::string replay_clock_text(Tick ticks);

// Empty for a whole file. Otherwise a sentence such as "The replay is cut off after 1:20."
std::string flaw_text(Wholeness wholeness, Tick playable_ticks);

// A few seconds of a match.
struct ReplayChunk {
    std::shared_ptr<const Maze> maze;
    std::shared_ptr<const Roster> roster;
    std::vector<Snapshot> snapshots;  // At least one, in order of tick.
};

class Replay {
public:
    // Keeps all that comes before a cut or damage. Throws ReplayError if that leaves nothing to play.
    explicit Replay(std::string_view bytes);

    // Likewise, and if the file cannot be read. The message does not name the file.
    static Replay open(const std::filesystem::path& path);

    const ReplayInfo& info() const { return info_; }
    Wholeness wholeness() const { return wholeness_; }

    std::string flaw() const { return flaw_text(wholeness_, last_tick() - first_tick()); }

    Tick first_tick() const { return chunks_.front().record.first_tick; }
    Tick last_tick() const { return chunks_.back().record.last_tick; }
    Tick last_tick_of(int index) const { return chunks_[index].record.last_tick; }
    int chunk_count() const { return static_cast<int>(chunks_.size()); }

    // The last chunk that starts no later than this, or the first.
    int chunk_at(Tick tick) const;

    // Throws ReplayError if the chunk is not valid.
    ReplayChunk chunk(int index) const;

    // Likewise, but it decodes no snapshot.
    Roster roster_of(int index) const;

private:
    struct IndexedChunk {
        ReplayRecord record;
        std::size_t maze = 0;
    };

    Wholeness index_records(std::string_view bytes);
    ReplayError damage_in(int index, const std::runtime_error& cause) const;

    ReplayInfo info_;
    Wholeness wholeness_;
    std::vector<ReplayRecord> mazes_;
    std::vector<IndexedChunk> chunks_;
};

}  // namespace gobblenet::inline replay
