#include "common/wire/snapshot_reader.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "common/wire/maze_wire.hpp"
#include "common/wire/settings_wire.hpp"
#include "common/wire/snapshot_fields.hpp"
#include "common/wire/snapshot_wire.hpp"

namespace gobblenet::inline wire {

SnapshotReader::SnapshotReader(const pb::MatchStart& start)
    : match_(checked<int>("the match's id", start.id(), 1, std::numeric_limits<int>::max())),
      rules_(make_rules(decode_settings(start.settings()))) {}

void SnapshotReader::add_maze(const pb::MatchMaze& message) {
    constexpr std::size_t mazes_kept = 2;  // This level's and the next one's.
    const int number = checked<int>("the maze's number", message.number(), 0, level_limit);
    auto maze = std::make_shared<const Maze>(decode_maze(message.maze()));
    mazes_[number] = std::move(maze);
    if (mazes_.size() > mazes_kept) mazes_.erase(mazes_.begin());
}

void SnapshotReader::set_roster(const pb::Roster& message) {
    roster_ = std::make_shared<const Roster>(decode_roster(message));
}

std::shared_ptr<const Scene> SnapshotReader::read(const pb::Snapshot& message) {
    return message.has_part() ? read_part(message.number(), message.part()) : read_complete(message);
}

std::shared_ptr<const Scene> SnapshotReader::read_part(std::uint32_t number, const pb::Snapshot::Part& part) {
    const auto count = checked<std::size_t>("the number of parts", part.count(), 2, max_snapshot_parts);
    const auto index = checked<std::size_t>("a part's index", part.index(), 0, count - 1);
    if (number != parts_number_ || count != parts_.size()) parts_.assign(count, {});
    parts_number_ = number;
    parts_[index] = part.data();
    if (std::ranges::any_of(parts_, &std::string::empty)) return nullptr;
    std::string bytes;
    for (const std::string& data : std::exchange(parts_, {})) bytes += data;
    pb::Snapshot message;
    if (!message.ParseFromString(bytes)) throw WireError("a snapshot's parts do not make a snapshot");
    return read_complete(message);
}

std::shared_ptr<const Scene> SnapshotReader::read_complete(const pb::Snapshot& message) {
    if (message.number() <= (history_.empty() ? 0 : history_.back()->snapshot.number)) return nullptr;
    auto base = history_.end();
    if (message.base_age() != 0) {
        base = std::ranges::find(history_, message.number() - message.base_age(),
                                 [](const auto& scene) { return scene->snapshot.number; });
        if (base == history_.end()) return nullptr;
    } else if (std::cmp_not_equal(message.match(), match_)) {
        return nullptr;
    }

    Snapshot snapshot = decode_snapshot(message, base == history_.end() ? nullptr : &(*base)->snapshot);
    const auto maze = mazes_.find(snapshot.state.maze_number);
    if (maze == mazes_.end()) return nullptr;
    check_state_fits(snapshot.state, *maze->second);

    // The server never goes back to a base older than one that it has used.
    if (base != history_.end()) history_.erase(history_.begin(), base);
    if (history_.size() > max_base_age) history_.pop_front();
    return history_.emplace_back(std::make_shared<const Scene>(Scene{std::move(snapshot), maze->second}));
}

}  // namespace gobblenet::inline wire
