#include "common/wire/snapshot_reader.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "common/wire/advance.hpp"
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

std::shared_ptr<const Scene> SnapshotReader::read(const pb::Snapshot& message, std::vector<Scene>* passed) {
    if (message.has_advance()) return read_advance(message.advance(), passed);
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
    newest_ = std::make_shared<const Scene>(Scene{std::move(snapshot), maze->second});
    return history_.emplace_back(newest_);
}

std::shared_ptr<const Scene> SnapshotReader::read_advance(const pb::Advance& advance, std::vector<Scene>* passed) {
    const auto end = checked<Tick>("the tick", advance.tick(), 0, counter_limit);
    const Tick start = end - checked<Tick>("an advance's span", advance.span(), 0, std::min(end, longest_advance));
    if (!newest_ || newest_->snapshot.state.tick < start || newest_->snapshot.state.tick > end) return nullptr;

    const auto scene = std::make_shared<Scene>(*newest_);
    const State& state = scene->snapshot.state;
    std::vector<JoystickChange>& changes = scene->snapshot.upcoming;
    changes.clear();
    for (const std::uint32_t packed : advance.changes()) changes.push_back(unpack_change(packed, start));
    std::vector<Scene> on_the_way;
    while (state.tick < end) {
        const auto found = std::ranges::find(advance.corrections(), static_cast<std::uint32_t>(state.tick + 1 - start),
                                             &pb::Advance::Correction::after);
        if (!run_tick(*scene, changes, found == advance.corrections().end() ? nullptr : &found->delta()))
            return nullptr;
        if (passed != nullptr && state.tick < end) on_the_way.push_back(*scene);
    }
    if (advance.has_checksum() && advance.checksum() != checksum_of(state)) {
        throw WireError("this game and the server's have come to different states");
    }
    std::erase_if(changes, [&](const JoystickChange& change) { return change.tick <= end; });
    scene->snapshot.paused = advance.paused();
    if (passed != nullptr) *passed = std::move(on_the_way);
    newest_ = scene;
    return newest_;
}

// False if the tick's maze has not arrived.
bool SnapshotReader::run_tick(Scene& scene, const std::vector<JoystickChange>& changes,
                              const std::string* correction) const {
    State& state = scene.snapshot.state;
    const int maze_number = next_maze_number(state, rules_);
    const bool is_new_maze = maze_number != state.maze_number;
    if (is_new_maze) {
        if (!mazes_.contains(maze_number)) return false;
        scene.maze = mazes_.at(maze_number);
    }
    const EventRing events = correction != nullptr ? state.events : EventRing{};
    step_view(state, *scene.maze, rules_, next_inputs(state, changes), scene.snapshot.team_view);
    if (correction != nullptr) apply_correction(*correction, state, events);
    if (state.maze_number != maze_number) throw WireError("a correction changes the maze");
    if (correction != nullptr || is_new_maze) check_state_fits(state, *scene.maze);
    return true;
}

}  // namespace gobblenet::inline wire
