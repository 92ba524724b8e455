#include "client/screens/app.hpp"
#include "client/screens/demo.hpp"
#include "client/screens/menus.hpp"
#include "client/screens/replays.hpp"
#include "client/screens/visit.hpp"
#include "client/screens/words.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/match_view.hpp"

namespace gobblenet::screens {
namespace {

constexpr view::Vec menu_corner{430, 500};  // Its bottom right.

// The runner is the logo's O.
void draw_logo(view::Canvas& canvas, view::Vec left_middle, float seconds) {
    constexpr float size = 56;
    const view::Canvas::Scope scope(canvas, left_middle);
    float x = 0;
    const auto letters = [&](std::string_view text, view::Colour colour) {
        canvas.text(text, {x, 4}, plain(size, view::Align::left, colour.darker(0.6F)));
        x += canvas.text(text, {x, 0}, plain(size, view::Align::left, colour));
    };
    canvas.glow({110, 0}, 130, view::palette::gold.faded(0.12F));
    canvas.glow({300, 0}, 110, view::palette::accent.faded(0.14F));
    letters("G", view::palette::gold);
    view::draw_runner(canvas, {x + 27, -2}, 21, {.colour = view::palette::gold, .seconds = seconds * 0.4F});
    x += 52;
    letters("BBLE", view::palette::gold);
    letters("NET", view::palette::accent);
}

class Title : public Screen {
public:
    using Screen::Screen;

    void show(Ui& ui) override {
        ui.page("Title");
        ui.picture(
            [seconds = app_.animation_seconds()](view::Canvas& canvas) { draw_logo(canvas, {42, 84}, seconds); });
        ui.text({48, 122, 380, 24}, "A maze chase for one to sixteen players", dim(16));

        Column rows({46, 172, 350, 0}, 44, 8);
        if (ui.button(rows.next(54), "Play", {Tone::primary, true, 24})) app_.open(make_visit(app_, solo_plan(app_)));
        describe(ui, "Start a solo game: " + title_of(app_.settings().solo.game));
        entry(ui, rows.next(), "Join a game", 19, make_join, "Find friends on this network, or type an address");
        const view::Rect pair = rows.next();
        entry(ui, part_of(pair, 0, 2), "Host a game", 17, make_host_setup, "Open a room that friends nearby will see");
        entry(ui, part_of(pair, 1, 2), "Solo set-up", 17, make_solo_setup,
              "Pick a mode, rules, maze and role, for one or two");
        rows.skip(10);
        show_small_entries(ui, rows);

        ui.select_hint();
    }

    // The maze goes under the menu, and the width is that of a message.
    view::Rect portrait_area() const override { return {-60, 0, 562, 960}; }

    void draw_backdrop(view::Canvas& canvas, const view::Rect& window) override {
        const bool portrait = window.height > window.width;
        const view::Rect clear_of_menu = window.overlap(portrait ? window.shifted({0, menu_corner.y - window.y})
                                                                 : window.shifted({menu_corner.x - window.x, 0}));
        const view::ViewOptions options{
            .hud = false, .bare_room = clear_of_menu, .reduced_motion = app_.settings().reduced_motion};
        view_.draw(canvas, demo_.frame(app_.seconds()), window, options, app_.seconds());
        const view::Rect shade{window.x, window.y, portrait ? window.width : menu_corner.x - 30 - window.x,
                               portrait ? menu_corner.y - 30 - window.y : window.height};
        canvas.halo(shade, 0, 70, view::palette::night.faded(0.55F));
        canvas.rect(shade, view::palette::night.faded(0.55F));
    }

private:
    using Maker = std::unique_ptr<Screen> (*)(App&);

    static void describe(Ui& ui, std::string text) {
        if (ui.is_last_focused()) ui.text({48, 472, 400, 22}, std::move(text), dim());
    }

    void entry(Ui& ui, const view::Rect& area, std::string label, float size, Maker make,
               std::string description = {}) {
        if (ui.button(area, std::move(label), {.size = size})) app_.open(make(app_));
        describe(ui, std::move(description));
    }

    void show_small_entries(Ui& ui, Column& rows) {
        view::Rect row = rows.next(32);
        entry(ui, part_of(row, 0, 2), "How to play", 15, make_how_to_play);
        entry(ui, part_of(row, 1, 2), "Settings", 15, make_settings);
        row = rows.next(32);
        entry(ui, part_of(row, 0, 2), "Leaderboard", 15, [](App& app) { return make_leaderboard(app); });
        entry(ui, part_of(row, 1, 2), "Replays", 15, make_replay_list);
        row = rows.next(32);
        entry(ui, part_of(row, 0, 2), "Credits", 15, make_credits);
        if (ui.button(part_of(row, 1, 2), "Quit", {.size = 15})) app_.request_quit();
        if (ui.back()) ui.focus_last();
    }

    Demo demo_;
    view::MatchView view_;
};

}  // namespace

std::unique_ptr<Screen> make_title(App& app) {
    return std::make_unique<Title>(app);
}

}  // namespace gobblenet::screens
