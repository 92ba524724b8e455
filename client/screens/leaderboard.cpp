#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/choices.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/menus.hpp"
#include "client/screens/visit.hpp"
#include "client/screens/words.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/scene.hpp"
#include "common/game/step.hpp"
#include "server/host/embedded_server.hpp"

namespace gobblenet::screens {
namespace {

constexpr view::Rect filters_panel{32, 76, 300, 200};
constexpr view::Rect best_panel{32, 288, 300, 214};
constexpr view::Rect scores_panel{344, 76, 584, 426};

void show_score(Ui& ui, const view::Rect& row, const LeaderboardRow& score, bool with_level) {
    constexpr std::array medals{view::palette::gold, view::Colour::rgb(0xD5DAEA), view::Colour::rgb(0xE39B62)};
    const float size = row.height > 30 ? 18 : small_size;
    ui.picture([row, own = score.own](view::Canvas& canvas) {
        canvas.rounded_rect(row, 7, own ? view::palette::good.faded(0.13F) : view::palette::white.faded(0.04F));
    });
    if (score.rank >= 1 && score.rank <= 3) {
        icon(ui, Icon::crown, row.at(0, 0.5F) + view::Vec{24, 0}, size / 2, medals[score.rank - 1]);
    } else {
        ui.text(slice_of(row, 0, 48), std::to_string(score.rank), dim(size, view::Align::centre));
    }
    ui.text(slice_of(row, 52, 210), score.name, plain(size));
    ui.text(slice_of(row, 262, 110), view::with_commas(score.points),
            plain(size, view::Align::right, view::palette::gold));
    if (with_level) ui.text(slice_of(row, 390, 66), "Level " + std::to_string(score.level), dim(13));
    ui.text(slice_of(row, -102, 90), time_ago(score.unix_time), dim(13, view::Align::right));
}

void show_personal_best(Ui& ui, const Leaderboard& scores, float seconds) {
    ui.picture([seconds](view::Canvas& canvas) {
        view::draw_portrait(canvas, Role::runner, 0, best_panel.at(0.5F, 0.26F), 28, seconds);
    });
    Column lines({best_panel.x, best_panel.y + 96, best_panel.width, 0}, 24, 2);
    ui.text(lines.next(), "Your personal best", plain(body_size, view::Align::centre, view::palette::good));
    const auto& best = scores.personal_best;
    ui.text(lines.next(46), best ? view::with_commas(best->points) : "None yet",
            plain(best ? 38 : 22, view::Align::centre, best ? view::palette::gold : view::palette::dim_text));
    if (best)
        ui.text(lines.next(), "Number " + view::with_commas(best->rank) + " · " + time_ago(best->unix_time),
                dim(small_size, view::Align::centre));
}

// This computer's boards come from its own server, as any others do.
class LeaderboardScreen : public Screen {
public:
    LeaderboardScreen(App& app, Visit* visit, const Board& board)
        : Screen(app),
          visit_(visit),
          board_(board),
          shows_remote_(visit != nullptr && visit->is(VisitPlan::Kind::remote)) {
        runners_ = std::max(board.runners, 1) - 1;
    }

    void update() override {
        Visit* source = find_source();
        if (!source) return;
        if (own_visit_) {
            for (std::string& problem : own_visit_->server()->take_problems())
                app_.toast(std::move(problem), Tone::danger);
        }
        board_.runners = board_.mode == Mode::classic ? runners_ + 1 : 0;
        const auto session = source->session();
        // An answer for another board is one that came late.
        const bool is_stale = session->leaderboard() && session->leaderboard()->board != board_;
        if (std::exchange(must_ask_, false) || (is_stale && app_.now() > asked_at_ + std::chrono::seconds(1))) {
            session->ask_leaderboard(board_);
            asked_at_ = app_.now();
        }
        scores_ = is_stale ? std::nullopt : session->leaderboard();
        trouble_ = session->status().stage == session::SessionStatus::Stage::connecting
                       ? ""
                       : source->discreet(session->status().text);
    }

    void show(Ui& ui) override {
        ui.page("Leaderboard");
        heading(ui, "Leaderboard", "Only the usual mazes and options rank");
        ui.panel(filters_panel);
        Column rows(filters_panel.inset(12), 39.5F);
        must_ask_ |= choose_mode(ui, rows.next(), board_.mode);
        must_ask_ |= choose_rule_set(ui, rows.next(), board_.rule_set);
        const bool classic = board_.mode == Mode::classic;
        must_ask_ |= ui.stepper(rows.next(), "Runners", classic ? std::to_string(runners_ + 1) : "Any", runners_,
                                classic_runner_seats, classic);
        must_ask_ |= choose(ui, rows.next(), "Scores of", shows_remote_ ? "This server" : "This computer",
                            shows_remote_, 2, visit_ != nullptr && visit_->is(VisitPlan::Kind::remote));
        ui.panel(best_panel);
        if (scores_ && !scores_->unavailable) show_personal_best(ui, *scores_, app_.animation_seconds() * 0.4F);
        ui.panel(scores_panel);
        show_scores(ui);
        if (footer(ui)) close();
    }

private:
    Visit* find_source() {
        if (visit_ && (shows_remote_ || visit_->server())) return visit_;
        if (!own_visit_ && trouble_.empty()) {
            try {
                own_visit_.emplace(app_, VisitPlan());
            } catch (const std::runtime_error& error) {
                trouble_ = error.what();
            }
        }
        return own_visit_ ? &*own_visit_ : nullptr;
    }

    void show_scores(Ui& ui) const {
        if (!scores_ || scores_->rows.empty()) {
            std::string text = trouble_.empty() ? "Fetching the scores…" : trouble_;
            if (scores_)
                text = scores_->unavailable ? "The scores cannot be read just now."
                                            : "No scores yet. The top place is yours to take.";
            ui.paragraph(view::Rect::around(scores_panel.centre(), {520, 26}), text, dim(18, view::Align::centre));
            return;
        }
        const view::Rect inner = scores_panel.inset(12);
        const float pitch = std::min(40.F, (inner.height + 2) / static_cast<float>(scores_->rows.size()));
        Column rows(inner, pitch - 2, 2);
        for (const LeaderboardRow& score : scores_->rows) show_score(ui, rows.next(), score, has_levels(board_));
    }

    Visit* visit_;
    std::optional<Visit> own_visit_;
    Board board_;
    int runners_ = 0;  // Less one.
    bool shows_remote_;
    bool must_ask_ = true;
    Time asked_at_;
    std::optional<Leaderboard> scores_;
    std::string trouble_;
};

}  // namespace

std::unique_ptr<Screen> make_leaderboard(App& app, Visit* visit, const Board& board) {
    return std::make_unique<LeaderboardScreen>(app, visit, board);
}

}  // namespace gobblenet::screens
