// Where the runner was throughout a run, to race against later.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/profile/profile.hpp"
#include "client/view/match_view.hpp"

namespace gobblenet::screens {

class RunTrack {
public:
    // The one that the profile keeps, if it was on this maze; otherwise an empty one.
    static RunTrack best_on(profile::Profile& profile, const std::string& maze);
    void keep_as_best(profile::Profile& profile, const std::string& maze) const;

    void record(const sync::Frame& frame, Seat seat);
    void finish(int score);

    int score() const { return samples_.empty() ? 0 : samples_.back().score; }
    std::optional<view::Shadow> at(double tick) const;  // Empty once it has ended.

private:
    std::vector<view::Shadow> samples_;
};

}  // namespace gobblenet::screens
