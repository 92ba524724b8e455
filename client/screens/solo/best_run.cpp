#include "client/screens/solo/best_run.hpp"

#include <cmath>
#include <sstream>

namespace gobblenet::screens {
namespace {

constexpr const char* best_run_file = "daily-best.txt";
constexpr int ticks_per_sample = 4;
constexpr std::size_t most_samples = 10 * 60 * ticks_per_second / ticks_per_sample;
constexpr float longest_stride = 16;  // Any further, and it went through a tunnel or started again.

}  // namespace

RunTrack RunTrack::best_on(profile::Profile& profile, const std::string& maze) {
    std::istringstream lines(profile.read_cache(best_run_file));
    RunTrack track;
    if (std::string name; !(lines >> name) || name != maze) return track;
    for (std::array<int, 4> row{};
         track.samples_.size() < most_samples && lines >> row[0] >> row[1] >> row[2] >> row[3];) {
        const Direction heading = all_directions[static_cast<std::size_t>(row[2]) % all_directions.size()];
        track.samples_.push_back({{static_cast<float>(row[0]), static_cast<float>(row[1])}, heading, row[3]});
    }
    return track;
}

void RunTrack::keep_as_best(profile::Profile& profile, const std::string& maze) const {
    std::ostringstream lines;
    lines << maze << '\n';
    for (const view::Shadow& sample : samples_) {
        lines << std::lround(sample.position.x) << ' ' << std::lround(sample.position.y) << ' '
              << std::ranges::find(all_directions, sample.heading) - all_directions.begin() << ' ' << sample.score
              << '\n';
    }
    profile.write_cache(best_run_file, lines.str());
}

void RunTrack::record(const sync::Frame& frame, Seat seat) {
    const std::size_t due = std::min(static_cast<std::size_t>(frame.state.tick / ticks_per_sample) + 1, most_samples);
    const Actor& actor = frame.state.actors[seat];
    if (due > samples_.size()) samples_.resize(due, {frame.positions[seat], actor.heading, actor.score});
}

void RunTrack::finish(int score) {
    if (!samples_.empty()) samples_.back().score = score;
}

std::optional<view::Shadow> RunTrack::at(double tick) const {
    const double place = std::max(0.0, tick) / ticks_per_sample;
    const auto index = static_cast<std::size_t>(place);
    if (index + 1 >= samples_.size()) return std::nullopt;
    view::Shadow shadow = samples_[index];
    const sync::Point to = samples_[index + 1].position;
    const view::Vec stride{to.x - shadow.position.x, to.y - shadow.position.y};
    const float share = stride.length() > longest_stride ? 0 : static_cast<float>(place - std::floor(place));
    shadow.position = {shadow.position.x + stride.x * share, shadow.position.y + stride.y * share};
    return shadow;
}

}  // namespace gobblenet::screens
