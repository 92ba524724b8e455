#include "client/screens/solo/solo_goal.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/app.hpp"
#include "client/view/scene.hpp"

namespace gobblenet::screens {
namespace {

// With no company, not even a bot's.
bool runs_alone(const sync::Frame& frame) {
    return !frame.rules.roles_swap && frame.own_seats.count() == 1 && view::players_of(frame.state) == frame.own_seats;
}

}  // namespace

void SoloGoal::begin(session::Session& session, const sync::Frame& frame) {
    const RoomOptions& options = session.room()->options;
    outcome_ = daily_ ? SoloOutcome{.best_score = daily_->best.score(), .medals = daily_->medals} : SoloOutcome{};
    run_ = {};
    awaited_board_.reset();
    const bool ranks = daily_ || options.game == GameSettings{options.game.rule_set};
    if (!ranks || !runs_alone(frame)) return;
    // A server may have a usual maze of its own.
    awaited_board_ = Board{.rule_set = options.game.rule_set,
                           .maze_name = frame.state.level == 1 ? frame.maze->plan().name : options.maze,
                           .by_time = ranks_by_time(Mode::classic, options.game.rule_set)};
    session.ask_leaderboard(*awaited_board_);
}

void SoloGoal::follow(session::Session& session, const sync::Frame& frame) {
    if (std::exchange(match_, frame.match) != frame.match) begin(session, frame);
    outcome_.dots_eaten = frame.state.dots_eaten;
    outcome_.dots_total = frame.state.dots_total;
    if (const auto& scores = session.leaderboard(); scores && scores->board == awaited_board_) {
        const LeaderboardRow best = scores->personal_best.value_or(LeaderboardRow{});
        outcome_.best_score = std::max(outcome_.best_score, best.points);
        outcome_.best_clear = best.clear_ticks;
        awaited_board_.reset();
    }
    if (daily_ && runs_alone(frame)) run_.record(frame, *frame.own_seats.begin());
}

void SoloGoal::finish(App& app, const Results& results) {
    if (results.match != match_) outcome_ = {};
    if (!daily_ || results.match != match_ || results.standings.size() != 1) return;
    run_.finish(results.standings.front().own_points);
    if (run_.score() <= daily_->best.score()) return;
    daily_->best = run_;
    app.defer([&profile = app.profile(), daily = *daily_] { daily.best.keep_as_best(profile, daily.maze); });
}

view::Goal SoloGoal::to_beat(const sync::Frame& frame) const {
    view::Goal goal{outcome_.best_score, outcome_.best_clear};
    if (!daily_ || !runs_alone(frame)) return goal;
    goal.shadow = daily_->best.at(frame.tick);
    if (!daily_->medals) return goal;
    const std::size_t won = medals_won(*daily_->medals, frame.state.actors[*frame.own_seats.begin()].score);
    if (won == medal_names.size()) return goal;
    goal.next_medal = medal_names[won];
    goal.next_medal_score = (*daily_->medals)[won];
    return goal;
}

}  // namespace gobblenet::screens
