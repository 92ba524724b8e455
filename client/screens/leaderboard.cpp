#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/choices.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/menus.hpp"
#include "client/screens/visit.hpp"
#include "client/screens/words.hpp"
#include "client/view/scene.hpp"
#include "common/game/step.hpp"
#include "server/host/embedded_server.hpp"

namespace gobblenet {
namespace {

constexpr Rect scores_panel{32, 122, 896, 380};

void show_score(Ui& ui, const Rect& row, const LeaderboardRow& score, bool has_levels) {
    constexpr std::array medals{palette::gold, Colour::rgb(0xD5DAEA), Colour::rgb(0xE39B62)};
    ui.picture([row, own = score.own](Canvas& canvas) {
        canvas.rounded_rect(row, 7, own ? palette::good.faded(0.13F) : palette::white.faded(0.04F));
    });
    if (score.rank >= 1 && score.rank <= 3) {
        icon(ui, Icon::crown, row.at(0, 0.5F) + Vec{22, 0}, 10 - static_cast<float>(score.rank),
             medals[score.rank - 1]);
    } else {
        ui.text(slice_of(row, 0, 44), std::to_string(score.rank), dim(small_size, Align::centre));
    }
    ui.text(slice_of(row, 46, 150), score.name, plain(15));
    ui.text(slice_of(row, 196, 84), with_commas(score.points), plain(15, Align::right, palette::gold));
    if (has_levels) ui.text(slice_of(row, 290, 56), "Level " + std::to_string(score.level), dim(12));
    ui.text(slice_of(row, -92, 82), time_ago(score.unix_time), dim(12, Align::right));
}

// This computer's boards come from its own server, as any others do.
class LeaderboardScreen : public Screen {
public:
    LeaderboardScreen(App& app, Visit* visit, const Board& board)
        : Screen(app), visit_(visit), board_(board), shows_remote_(visit && visit->is(VisitPlan::Kind::remote)) {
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
        trouble_ =
            session->status().stage == SessionStatus::Stage::connecting ? "" : source->discreet(session->status().text);
    }

    void show(Ui& ui) override {
        ui.page("Leaderboard");
        heading(ui, "Leaderboard", "Only the usual mazes and options rank");
        const Rect row{page_body.x, page_body.y, page_body.width, 38};
        must_ask_ |= choose_mode(ui, part_of(row, 0, 4), board_.mode);
        must_ask_ |= choose_rule_set(ui, part_of(row, 1, 4), board_.rule_set);
        const bool classic = board_.mode == Mode::classic;
        must_ask_ |= ui.stepper(part_of(row, 2, 4), "", classic ? counted(runners_ + 1, "runner") : "Any number",
                                runners_, classic_runner_seats, classic);
        must_ask_ |= choose(ui, part_of(row, 3, 4), "", shows_remote_ ? "This server" : "This computer", shows_remote_,
                            2, visit_ && visit_->is(VisitPlan::Kind::remote));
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
            ui.paragraph(Rect::around(scores_panel.centre(), {600, 26}), text, dim(18, Align::centre));
            return;
        }
        const bool has_levels = board_.mode == Mode::classic && board_.rule_set != RuleSet::orchard;
        const Rect inner = scores_panel.inset(12);
        constexpr int per_column = max_leaderboard_rows / 2;
        for (int place = 0; place < std::ssize(scores_->rows); ++place) {
            const Rect line{inner.x, inner.y + 31 * static_cast<float>(place % per_column), inner.width, 28};
            show_score(ui, part_of(line, place / per_column, 2, 12), scores_->rows[place], has_levels);
        }
        const Rect last{inner.x, inner.bottom() - 32, inner.width, 32};
        ui.text(part_of(last, 0, 2, 24), scores_->personal_best ? "Your personal best" : "You have no score here yet",
                plain(body_size, Align::right, palette::good));
        if (scores_->personal_best) show_score(ui, part_of(last, 1, 2, 12), *scores_->personal_best, has_levels);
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

}  // namespace gobblenet
