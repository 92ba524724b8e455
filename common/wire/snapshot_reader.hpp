// The one door through which a match's messages, snapshots and advances reach a client or a replay viewer.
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
    // maze has not arrived. An advance adds the ticks that it went through on the way to `passed`, if that is given.
    std::shared_ptr<const Scene> read(const pb::Snapshot& message, std::vector<Scene>* passed = nullptr);

    int match() const { return match_; }
    const Rules& rules() const { return rules_; }
    const std::shared_ptr<const Roster>& roster() const { return roster_; }
    const std::shared_ptr<const Scene>& newest() const { return newest_; }

private:
    std::shared_ptr<const Scene> read_part(std::uint32_t number, const pb::Snapshot::Part& part);
    std::shared_ptr<const Scene> read_complete(const pb::Snapshot& message);
    std::shared_ptr<const Scene> read_advance(const pb::Advance& advance, std::vector<Scene>* passed);
    bool run_tick(Scene& scene, const std::vector<JoystickChange>& changes, const std::string* correction) const;

    int match_;
    Rules rules_;
    std::shared_ptr<const Roster> roster_ = std::make_shared<const Roster>();
    std::map<int, std::shared_ptr<const Maze>> mazes_;
    std::deque<std::shared_ptr<const Scene>> history_;  // Those that a later snapshot may have as its base.
    std::shared_ptr<const Scene> newest_;
    std::uint32_t parts_number_ = 0;
    std::vector<std::string> parts_;
};

}  // namespace gobblenet::inline wire
