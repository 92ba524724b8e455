#include "client/sync/match_recording.hpp"

#include <utility>

namespace gobblenet::sync {

void MatchRecording::start(int match, const GameSettings& settings) {
    is_resuming_ = buffer_ && match == match_ && settings == settings_;
    if (!is_resuming_) buffer_.reset();
    match_ = match;
    settings_ = settings;
}

void MatchRecording::add(const Scene& scene, const Roster& roster) {
    if (std::exchange(is_resuming_, false) && !continues(scene)) buffer_.reset();
    if (!buffer_) buffer_.emplace();
    const State& state = scene.snapshot.state;
    buffer_->writer().add(state, *scene.maze, roster, scene.snapshot.team_view);
    last_ = {state.tick, state.maze_number, state.random, scene.maze};
}

std::optional<std::string> MatchRecording::file(std::string room, std::chrono::sys_seconds recorded_at) {
    if (!buffer_) return std::nullopt;
    return buffer_->file({settings_, std::move(room), recorded_at});
}

// The generator counts its draws from a 64-bit seed, so it tells matches apart. The ghosts' view has none.
bool MatchRecording::continues(const Scene& scene) const {
    constexpr std::uint64_t most_draws = std::uint64_t{1} << 32;
    const State& state = scene.snapshot.state;
    const bool hides_seed = state.random == Random{} || last_.random == Random{};
    return state.tick >= last_.tick && (hides_seed || state.random.state - last_.random.state < most_draws) &&
           (state.maze_number > last_.maze_number || *scene.maze == *last_.maze);
}

}  // namespace gobblenet::sync
