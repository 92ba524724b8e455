#include "client/screens/solo/solo_goal.hpp"

#include <utility>

#include "client/screens/app.hpp"
#include "client/view/scene.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

std::string compare_with_best(int score, int best) {
    if (best == 0) return {};
    if (score == best) return "That equals your best.";
    const std::string gap = view::with_commas(std::abs(score - best));
    return score > best ? "You beat your best by " + gap + "!"
                        : gap + " short of your best, " + view::with_commas(best) + ".";
}

}  // namespace

void SoloGoal::follow(session::Session& session, const sync::Frame& frame) {
    const RoomOptions& options = session.room()->options;
    const bool runs_alone =
        options.game.mode == Mode::classic && session.room()->players.size() == 1 && frame.own_seats.count() == 1;
    if (!runs_alone || (!daily_ && options.game != GameSettings{options.game.rule_set})) return;
    if (std::exchange(match_, frame.match) != frame.match) {
        board_ = Board{.rule_set = options.game.rule_set, .maze_name = options.maze};
        session.ask_leaderboard(*board_);
        run_ = {};
        best_ = daily_ ? daily_->best.score() : 0;
    }
    if (const auto& scores = session.leaderboard(); scores && scores->board == board_) {
        if (scores->personal_best) best_ = std::max(best_, scores->personal_best->points);
        board_.reset();
    }
    if (daily_) run_.record(frame, *frame.own_seats.begin());
}

void SoloGoal::finish(App& app, const Results& results) {
    verdict_.clear();
    if (results.match != match_ || results.standings.size() != 1) return;
    const int score = results.standings.front().own_points;
    verdict_ = compare_with_best(score, best_);
    if (!daily_) return;
    if (daily_->medals) verdict_ = trimmed(describe_medal(*daily_->medals, score) + " " + verdict_);
    run_.finish(score);
    if (run_.score() <= daily_->best.score()) return;
    daily_->best = run_;
    app.defer([&profile = app.profile(), daily = *daily_] { daily.best.keep_as_best(profile, daily.maze); });
}

std::optional<view::Shadow> SoloGoal::shadow(const sync::Frame& frame) const {
    return daily_ ? daily_->best.at(frame.tick) : std::nullopt;
}

}  // namespace gobblenet::screens
