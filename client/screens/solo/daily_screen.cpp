// Today's maze, its medals, and the button that starts it.
#include "client/screens/app.hpp"
#include "client/screens/components/choices.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/solo/maze_picture.hpp"
#include "client/view/figures.hpp"
#include "common/maze/generator/daily.hpp"

namespace gobblenet::screens {
namespace {

constexpr int trial_ticks_per_frame = 3'000;

class DailyScreen : public Screen {
public:
    DailyScreen(App& app, const std::string& maze) : Screen(app), challenge_{maze, {}, {}}, trial_(maze) {}

    void update() override {
        if (!challenge_.medals) challenge_.medals = trial_.advance(trial_ticks_per_frame);
        const bool on_top = app_.is_on_top(*this);
        if (!std::exchange(was_on_top_, on_top) && on_top)
            challenge_.best = RunTrack::best_on(app_.profile(), challenge_.maze);
    }

    void show(Ui& ui) override {
        ui.page("Daily maze");
        Rect body = heading(ui, "Daily maze",
                            challenge_.maze.substr(challenge_.maze.find('-') + 1) + ", the same for everyone");
        const Rect picture =
            ui.is_narrow() ? cut_top(body, body.height * 0.42F) : cut_left(body, body.width * 0.48F, 12);
        ui.panel(picture);
        show_maze_picture(ui, picture.inset(12), trial_.maze().plan());
        const Rect button = cut_bottom(body, 52);
        if (!favourites_.empty()) choose_server(ui, cut_bottom(body, ui.target(36), 6));
        scrolling_panel(ui, body, "medals", {.gap = 4}, [&](Column& rows) { show_medals(ui, rows); });
        if (ui.button(button, "Start", {Tone::primary, challenge_.medals.has_value(), 22})) {
            const auto server = place_ == 0 ? std::nullopt : std::optional(HostAndPort::parse(favourites_[place_ - 1]));
            app_.open(make_game_screen(app_, daily_plan(app_, challenge_, server)));
        }
        ui.prefer_last();
        if (footer(ui)) close();
    }

private:
    // Each has its own board for the day.
    void choose_server(Ui& ui, const Rect& area) {
        const std::string name = place_ == 0 ? "This computer" : favourites_[place_ - 1];
        const bool is_hidden = place_ > 0 && app_.settings().streamer_mode;
        choose(ui, area, "Rank on", is_hidden ? "Favourite " + std::to_string(place_) : name, place_,
               favourites_.size() + 1);
    }

    void show_medals(Ui& ui, Column& rows) const {
        const bool roomy = !ui.is_narrow() && !ui.is_short();
        const float size = roomy ? 22 : 17;
        paragraph_row(ui, rows, "Three minutes on the clock. Your best run of the day races beside you.",
                      dim(roomy ? 16 : 14));
        rows.skip(roomy ? 16 : 2);
        for (int medal = static_cast<int>(medal_names.size()) - 1; medal >= 0; --medal) {
            Rect row = rows.next(size * 1.7F);
            const bool won = challenge_.medals && challenge_.best.score() >= (*challenge_.medals)[medal];
            icon(ui, Icon::star, cut_left(row, size * 1.5F).centre(), size * 0.7F, colour_of_medal(medal));
            if (const Rect mark = cut_right(row, size); won) icon(ui, Icon::check, mark.centre(), 9, palette::good);
            ui.text(row, capitalised(medal_names[medal]), plain(size));
            ui.text(row, challenge_.medals ? view::with_commas((*challenge_.medals)[medal]) : "…",
                    plain(size, Align::right));
        }
        const int best = challenge_.best.score();
        rows.skip(roomy ? 16 : 2);
        ui.text(rows.next(size * 1.4F),
                best > 0 ? "Your best today: " + view::with_commas(best) : "You have not run it yet",
                plain(size - 2, Align::left, palette::good));
    }

    DailyChallenge challenge_;
    MedalTrial trial_;
    std::vector<std::string> favourites_ = app_.profile().servers().favourites;
    std::size_t place_ = 0;  // From 1 among the favourites.
    bool was_on_top_ = false;
};

}  // namespace

std::string todays_maze() {
    return daily_maze_name(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
}

std::unique_ptr<Screen> make_daily_screen(App& app) {
    return std::make_unique<DailyScreen>(app, todays_maze());
}

}  // namespace gobblenet::screens
