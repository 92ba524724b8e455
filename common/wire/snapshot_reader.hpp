// The one door through which a match's messages and snapshots reach a client or a replay viewer.
#pragma once

#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "common/game/roster.hpp"
#include "common/wire/snapshot.hpp"
#include "proto/match.pb.h"
#include "proto/snapshot.pb.h"

namespace gobblenet::inline wire {

// A validated snapshot and the maze that it is on.
struct Scene {
    Snapshot snapshot;
    std::shared_ptr<const Maze> maze;
};

// Whatever throws WireError here has changed nothing.
class SnapshotReader {
public:
    explicit SnapshotReader(const pb::MatchStart& start);

    void add_maze(const pb::MatchMaze& message);
    void set_roster(const pb::Roster& message);

    // Null if there is nothing new to show: the message is stale, of another match or only a part, or its base or its
    // maze has not arrived.
    std::shared_ptr<const Scene> read(const pb::Snapshot& message);

    int match() const { return match_; }
    const Rules& rules() const { return rules_; }
    const std::shared_ptr<const Roster>& roster() const { return roster_; }
    std::shared_ptr<const Scene> newest() const { return history_.empty() ? nullptr : history_.back(); }

private:
    std::shared_ptr<const Scene> read_part(std::uint32_t number, const pb::Snapshot::Part& part);
    std::shared_ptr<const Scene> read_complete(const pb::Snapshot& message);

    int match_;
    Rules rules_;
    std::shared_ptr<const Roster> roster_ = std::make_shared<const Roster>();
    std::map<int, std::shared_ptr<const Maze>> mazes_;
    std::deque<std::shared_ptr<const Scene>> history_;  // Those that a later snapshot may have as its base.
    std::uint32_t parts_number_ = 0;
    std::vector<std::string> parts_;
};

}  // namespace gobblenet::inline wire
