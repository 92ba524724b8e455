#include <utility>

#include "client/screens/app.hpp"
#include "client/screens/components/choices.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/figures.hpp"
#include "common/game/step.hpp"

namespace gobblenet::screens {
namespace {

std::string figure_of(const LeaderboardRow& score) {
    return score.clear_ticks > 0 ? view::race_time(score.clear_ticks) : view::with_commas(score.points);
}

void show_score(Ui& ui, const Rect& row, const LeaderboardRow& score, bool with_level) {
    const float size = row.height > 30 ? 18 : small_size;
    ui.picture([row, own = score.own](Canvas& canvas) {
        canvas.rounded_rect(row, 7, own ? palette::good.faded(0.13F) : palette::white.faded(0.04F));
    });
    if (score.rank >= 1 && score.rank <= 3) {
        icon(ui, Icon::crown, row.at(0, 0.5F) + Vec{24, 0}, size / 2, medal_colours[score.rank - 1]);
    } else {
        ui.text(slice_of(row, 0, 48), std::to_string(score.rank), dim(size, Align::centre));
    }
    Rect rest = slice_of(row, 48, row.width - 60);
    if (row.width > 400) ui.text(cut_right(rest, 90), time_ago(score.unix_time), dim(13, Align::right));
    if (with_level && row.width > 300)
        ui.text(cut_right(rest, 60), "Level " + std::to_string(score.level), dim(13, Align::right));
    ui.text(cut_right(rest, size * 4.6F, 0), figure_of(score), plain(size, Align::right, palette::gold));
    ui.text(rest, score.name, plain(size));
}

void show_personal_best(Ui& ui, const Rect& panel, const Leaderboard& scores, float seconds) {
    Rect words = panel.inset(8);
    const bool tall = panel.height > 130;
    const Vec face = (tall ? cut_top(words, words.height - 96, 0) : cut_left(words, 56, 4)).centre();
    ui.picture([=](Canvas& canvas) { view::draw_portrait(canvas, Role::runner, 0, face, tall ? 24 : 19, seconds); });
    const auto& best = scores.personal_best;
    const std::string points = best ? figure_of(*best) : "None yet";
    const std::string rank = best ? "Number " + view::with_commas(best->rank) + " · " + time_ago(best->unix_time) : "";
    const Colour ink = best ? palette::gold : palette::dim_text;
    if (tall) {
        ui.text(cut_top(words, 22, 0), "Your personal best", plain(body_size, Align::centre, palette::good));
        ui.text(cut_top(words, 46, 0), points, plain(best ? 38 : 22, Align::centre, ink));
        ui.text(words, rank, dim(small_size, Align::centre));
        return;
    }
    words = Rect::around(words.centre(), {words.width, 42});
    const Rect upper = cut_top(words, 24, 0);
    ui.text(upper, "Your best", plain(15, Align::left, palette::good));
    ui.text(slice_of(upper, 80, upper.width - 86), points, plain(best ? 21 : 15, Align::right, ink));
    ui.text(words, rank, dim(13));
}

std::vector<std::string> with_daily(std::vector<std::string> mazes) {
    mazes.push_back(todays_maze());
    return mazes;
}

class LeaderboardScreen : public Screen {
public:
    LeaderboardScreen(App& app, GameClient* client, const Board& board)
        : Screen(app),
          client_(client),
          board_(board),
          runners_(std::max(board.runners, 1) - 1),
          shows_remote_(has_remote()) {}

    void update() override {
        board_.runners = seats_have_roles(board_.mode) ? runners_ + 1 : 0;
        board_.old_rules &= scoring_edition(board_.mode) > 1;
        const bool must_ask = std::exchange(must_ask_, false);
        // A running server of our own answers after it has saved the latest result.
        if (shows_remote_ || (client_ && client_->server())) {
            ask_server(must_ask);
            return;
        }
        if (mazes_.empty()) mazes_ = with_daily(app_.local_services()->mazes().catalogue.names());
        if (must_ask)
            local_scores_ = app_.local_services()->read_scores(board_, app_.profile().identity().public_key());
        scores_ = local_scores_();
        trouble_.clear();
    }

    void show(Ui& ui) override {
        ui.page("Leaderboard");
        Rect body = heading(ui, "Leaderboard", "Only the usual options rank");
        Rect best;
        if (ui.is_narrow() || ui.is_short()) {
            Rect side = ui.is_narrow() ? cut_top(body, std::ceil(filter_count() / 2) * (ui.target(36) + 6) + 64)
                                       : cut_left(body, 310);
            Column rows(side, ui.target(36));
            rows.split(2);
            show_filters(ui, rows);
            best = ui.is_narrow() ? cut_bottom(side, 62) : rows.rest();
        } else {
            best = cut_left(body, 300, 12);
            const Rect filters = cut_top(best, filter_count() * (ui.target(34) + 6) + 18, 12);
            scrolling_panel(ui, filters, "filters", {34, 6, 12}, [&](Column& rows) { show_filters(ui, rows); });
        }
        ui.panel(best);
        if (scores_ && !scores_->unavailable) show_personal_best(ui, best, *scores_, app_.animation_seconds() * 0.4F);
        show_scores(ui, body);
        if (footer(ui)) close();
    }

private:
    bool has_remote() const { return client_ != nullptr && client_->server() == nullptr; }
    bool has_both() const { return has_remote() && app_.local_services() != nullptr; }
    bool has_times() const { return ranks_by_time(board_.mode, board_.rule_set); }
    float filter_count() const { return 5.F + (has_both() ? 1.F : 0) + (has_times() ? 1.F : 0); }

    void ask_server(bool must_ask) {
        const auto session = client_->session();
        if (mazes_.empty() && session->welcome()) mazes_ = with_daily(session->welcome()->mazes);
        // An answer for another board is one that came late.
        const bool is_stale = session->leaderboard() && session->leaderboard()->board != board_;
        if (must_ask || (is_stale && app_.now() > asked_at_ + std::chrono::seconds(1))) {
            session->ask_leaderboard(board_);
            asked_at_ = app_.now();
        }
        scores_ = is_stale ? std::nullopt : session->leaderboard();
        trouble_ = client_->redacted(session->status().text);
    }

    void show_filters(Ui& ui, Column& rows) {
        bool changed = choose_mode(ui, rows.next(), board_.mode);
        changed |= choose_rule_set(ui, rows.next(), board_.rule_set);
        if (changed) board_.by_time = has_times();
        changed |= choose_maze(ui, rows.next(), board_.maze_name, mazes_);
        if (seats_have_roles(board_.mode)) {
            changed |= ui.stepper(rows.next(), "Team", counted(runners_ + 1, "runner"), runners_, classic_runner_seats);
        } else {
            changed |=
                choose(ui, rows.next(), "Scoring", board_.old_rules ? "Up to 0.2.0" : "Current", board_.old_rules, 2);
        }
        changed |= choose(ui, rows.next(), "Played by", board_.programs ? "Programs" : "People", board_.programs, 2);
        if (has_times())
            changed |= choose(ui, rows.next(), "Ranked by", board_.by_time ? "Time" : "Old points", board_.by_time, 2);
        if (has_both() &&
            choose(ui, rows.next(), "Scores of", shows_remote_ ? "This server" : "This computer", shows_remote_, 2)) {
            board_.maze_name.clear();
            mazes_.clear();
            changed = true;
        }
        must_ask_ |= changed;
    }

    void show_scores(Ui& ui, const Rect& panel) const {
        if (!scores_ || scores_->rows.empty()) {
            std::string text = trouble_.empty() ? "Fetching the scores…" : trouble_;
            if (scores_)
                text = scores_->unavailable ? "The scores cannot be read just now."
                                            : "No scores yet. The top place is yours to take.";
            if (scores_ && !scores_->unavailable && has_times() && !board_.by_time)
                text = "No scores are kept from before the orchard was ranked by time.";
            ui.panel(panel);
            empty_list(ui, panel, text, app_.animation_seconds());
            return;
        }
        // Without a finger to scroll them, all twenty fit.
        const float fitting = (panel.height - 22) / static_cast<float>(scores_->rows.size());
        const float height = (ui.is_touch() ? 30 : std::min(40.F, fitting)) - 2;
        scrolling_panel(ui, panel, "scores", {height, 2, 12}, [&](Column& rows) {
            for (const LeaderboardRow& score : scores_->rows)
                show_score(ui, rows.next(height), score, has_levels(board_));
        });
    }

    GameClient* client_;
    Board board_;
    int runners_;  // Less one.
    bool shows_remote_;
    bool must_ask_ = true;
    Time asked_at_;
    std::function<std::optional<Leaderboard>()> local_scores_;
    std::optional<Leaderboard> scores_;
    std::vector<std::string> mazes_;
    std::string trouble_;
};

}  // namespace

std::unique_ptr<Screen> make_leaderboard(App& app, GameClient* client, const Board& board) {
    return std::make_unique<LeaderboardScreen>(app, client, board);
}

}  // namespace gobblenet::screens
