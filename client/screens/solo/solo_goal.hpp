// What a lone runner is playing for: their best score or time, and in a daily maze its medals and their best run.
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

// What the last run is measured against, and how far it got.
struct SoloOutcome {
    int best_score = 0;  // From before it. 0 if there was none.
    Tick best_clear = 0;
    std::optional<Medals> medals;
    int dots_eaten = 0;  // Of its last maze.
    int dots_total = 0;
};

class SoloGoal {
public:
    explicit SoloGoal(std::optional<DailyChallenge> daily) : daily_(std::move(daily)) {}

    void follow(session::Session& session, const sync::Frame& frame);  // Each frame of a match.
    void finish(App& app, const Results& results);

    view::Goal to_beat(const sync::Frame& frame) const;
    const SoloOutcome& outcome() const { return outcome_; }

private:
    void begin(session::Session& session, const sync::Frame& frame);

    std::optional<DailyChallenge> daily_;
    int match_ = -1;
    std::optional<Board> awaited_board_;
    SoloOutcome outcome_;
    RunTrack run_;
};

}  // namespace gobblenet::screens
