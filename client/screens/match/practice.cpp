#include "client/screens/match/practice.hpp"

#include "client/screens/app.hpp"
#include "client/screens/components/controls_card.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/match/local_game.hpp"
#include "client/screens/room/lobby_page.hpp"
#include "client/view/match_view.hpp"
#include "common/maze/builtin.hpp"

namespace gobblenet::screens {
namespace {

class Practice : public Screen {
public:
    Practice(App& app, GameClient& client) : Screen(app), client_(client) { app.joysticks().release_all(); }

    void update() override {
        if (const auto session = client_.session(); game_.has_ended() && session->room()) start(session->room()->own);
        if (game_.frame().maze) game_.advance_to(app_.seconds());
    }

    void show(Ui& ui) override {
        ui.page("Practice");
        const auto session = client_.session();
        if (!session->room() || footer(ui, "Lobby", false)) close();
        if (!session->room()) return;
        room_ = page_area(ui);
        Rect words = ui.is_narrow() ? cut_top(room_, touch_target) : slice_of(room_, 0, 200);
        if (!ui.is_narrow()) cut_left(room_, 56);  // The view leaves the rest free, for the panels that are off.
        Rect corner = ui.is_narrow() ? cut_bottom(room_, ui.is_touch() ? 130 : 202) : words;
        two_line_heading(ui, cut_top(words, touch_target), "Practice", "Until the match starts");
        if (ui.is_touch()) {
            show_swipe_card(ui, at_most(cut_bottom(corner, 46), 240), app_.animation_seconds());
        } else {
            show_controls_card(app_, ui, cut_bottom(corner, 120).centre());
        }
        show_ready(ui, at_most(cut_bottom(corner, touch_target, 4), ui.is_narrow() ? 240 : 184), *session);
        show_readiness(ui, cut_bottom(corner, 24), Align::centre, *session->room(), app_.now());
    }

    void draw_backdrop(Canvas& canvas, const Rect& window) override {
        if (!match()) return;
        const view::ViewOptions options{.safe_area = room_.height > 0 ? room_ : window,
                                        .density = app_.density(),
                                        .panels = {false, false, false, false},
                                        .reduced_motion = app_.settings().reduced_motion};
        view_.draw(canvas, game_.frame(), window, options, app_.seconds());
    }

    const Frame* match() const override { return game_.frame().maze ? &game_.frame() : nullptr; }

private:
    void start(const std::vector<PersonInfo>& people) {
        Rules rules = make_rules({});
        rules.ghost_count = 0;
        Lineup lineup;
        Roster roster;
        for (Seat seat = 0; seat < std::ssize(people); ++seat) {
            lineup.players.insert(seat);
            roster[seat] = {people[seat].name, people[seat].colour};
        }
        game_.start(builtin_maze("duel"), rules, lineup, roster, lineup.players);
    }

    GameClient& client_;
    LocalGame game_{[this](Seat seat, const Frame&) { return app_.joysticks().direction(seat, app_.now()); }};
    view::MatchView view_;
    Rect room_;  // For the maze.
};

}  // namespace

std::unique_ptr<Screen> make_practice(App& app, GameClient& client) {
    return std::make_unique<Practice>(app, client);
}

}  // namespace gobblenet::screens
