#pragma once

#include <optional>
#include <string>

#include "common/replay/replay_writer.hpp"
#include "common/wire/snapshot_reader.hpp"

namespace gobblenet::sync {

// The replay of the latest match, as this client was shown it. It goes on after a reconnection, but only with the same
// match: a restarted server may give another one the same id.
class MatchRecording {
public:
    void start(int match, const GameSettings& settings);
    void add(const Scene& scene, const Roster& roster);

    // Empty if nothing has been shown.
    std::optional<std::string> file(std::string room, std::chrono::sys_seconds recorded_at);

private:
    struct Mark {
        Tick tick = 0;
        int maze_number = 0;
        Random random;
        std::shared_ptr<const Maze> maze;
    };

    bool continues(const Scene& scene) const;

    int match_ = 0;
    GameSettings settings_;
    std::optional<ReplayBuffer> buffer_;
    Mark last_;
    bool is_resuming_ = false;
};

}  // namespace gobblenet::sync
