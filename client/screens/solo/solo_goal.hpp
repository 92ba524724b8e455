// What a lone runner is playing for: their best score, and in a daily maze its medals and their best run.
#pragma once

#include <optional>
#include <string>

#include "client/screens/solo/best_run.hpp"
#include "client/screens/solo/medals.hpp"
#include "client/session/session.hpp"

namespace gobblenet::screens {

class App;

struct DailyChallenge {
    std::string maze;
    std::optional<Medals> medals;
    RunTrack best;
};

class SoloGoal {
public:
    explicit SoloGoal(std::optional<DailyChallenge> daily) : daily_(std::move(daily)) {}

    void follow(session::Session& session, const sync::Frame& frame);  // Each frame of a match.
    void finish(App& app, const Results& results);

    int best_score() const { return best_; }  // Before this run; 0 if there is none.
    std::optional<view::Shadow> shadow(const sync::Frame& frame) const;
    const std::string& verdict() const { return verdict_; }  // How close the last run came.

private:
    std::optional<DailyChallenge> daily_;
    int match_ = -1;
    std::optional<Board> board_;
    int best_ = 0;
    RunTrack run_;
    std::string verdict_;
};

}  // namespace gobblenet::screens
