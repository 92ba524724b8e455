#include "client/screens/app.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/menus/demo.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/replays/replays.hpp"
#include "client/view/art/characters.hpp"
#include "client/view/match_view.hpp"

namespace gobblenet::screens {
namespace {

constexpr float logo_width = 364;

// The runner is the logo's O.
void draw_logo(Canvas& canvas, Vec left_middle, float seconds) {
    constexpr float size = 56;
    const Canvas::Scope scope(canvas, left_middle);
    float x = 0;
    const auto letters = [&](std::string_view text, Colour colour) {
        canvas.text(text, {x, 4}, plain(size, Align::left, colour.darker(0.6F)));
        x += canvas.text(text, {x, 0}, plain(size, Align::left, colour));
    };
    canvas.glow({110, 0}, 130, palette::gold.faded(0.12F));
    canvas.glow({300, 0}, 110, palette::accent.faded(0.14F));
    letters("G", palette::gold);
    view::draw_runner(canvas, {x + 27, -2}, 21, {.colour = palette::gold, .seconds = seconds * 0.4F});
    x += 52;
    letters("BBLE", palette::gold);
    letters("NET", palette::accent);
}

class Title : public Screen {
public:
    using Screen::Screen;

    void update() override {
        if (app_.is_on_top(*this)) app_.joysticks().couch.set_players(1);
    }

    void show(Ui& ui) override {
        ui.page("Title");
        Column rows = ui.is_narrow() ? lay_out_upright(ui) : lay_out_beside(ui);
        const Rect first = rows.next(ui.is_short() ? 48 : 54);
        if (app_.local_services()) {
            show_local_entries(ui, first, rows);
        } else {
            show_web_entries(ui, first, rows);
        }
        if (!ui.is_short()) rows.skip(10);
        show_small_entries(ui, {rows.rest(), ui.target(32), ui.is_short() ? 6.F : 8.F});
        ui.select_hint();
    }

    void draw_backdrop(Canvas& canvas, const Rect& window) override {
        const view::ViewOptions options{
            .hud = false, .bare_room = maze_room_, .reduced_motion = app_.settings().reduced_motion};
        view_.draw(canvas, demo_.frame(app_.seconds()), window, options, app_.seconds());
        canvas.halo(shade_, 0, 70, palette::night.faded(0.55F));
        canvas.rect(shade_, palette::night.faded(0.55F));
    }

private:
    using Maker = std::unique_ptr<Screen> (*)(App&);

    bool offers_solo() const { return app_.local_services() != nullptr || app_.home_server.has_solo_rooms; }

    float menu_height(const Ui& ui) const {
        const float pitch = ui.is_short() ? 50 : 52;
        const int large_rows = app_.local_services() ? 3 : 1 + static_cast<int>(offers_solo());
        const int small_rows = app_.local_services() && !ui.is_short() ? 3 : 2;
        return 12 + pitch * static_cast<float>(large_rows) + (ui.target(32) + 8) * static_cast<float>(small_rows);
    }

    // Takes its place off the top of the area.
    void show_logo(Ui& ui, Rect& area, float scale) {
        const Rect line = at_most(cut_top(area, 62 * scale, 0), logo_width * scale);
        ui.picture([line, scale, seconds = app_.animation_seconds()](Canvas& canvas) {
            const Canvas::Scope scope(canvas, line.at(0, 0.5F), scale);
            draw_logo(canvas, {}, seconds);
        });
        if (ui.is_short()) return;
        ui.text(cut_top(area, 38, 0), "A maze chase for one to sixteen players", dim(16, Align::centre));
    }

    // The menu is at the bottom, under the thumb, and the maze above it.
    Column lay_out_upright(Ui& ui) {
        Rect area = at_most(page_area(ui), 420).inset(8);
        show_logo(ui, area, std::min(1.F, area.width / logo_width));
        const Rect menu = cut_bottom(area, menu_height(ui));
        const Rect window = ui.context().window;
        maze_room_ = {window.x, area.y, window.width, area.height};
        shade_ = {window.x, menu.y + 30, window.width, window.bottom() - menu.y};
        caption_.reset();
        return {menu, 44, 8};
    }

    Column lay_out_beside(Ui& ui) {
        Rect room = ui.safe();
        Rect area = cut_left(room, std::min(room.width - 20, ui.is_short() ? 366.F : 396.F), ui.is_short() ? 10 : 34);
        cut_left(area, ui.is_short() ? 16 : 46, 0);
        const float logo_height = ui.is_short() ? 62 : 118;
        cut_top(area, std::max(0.F, (area.height - logo_height - menu_height(ui)) * 0.39F), 0);
        const float menu_top = area.y + logo_height;
        show_logo(ui, area, ui.is_short() ? 0.85F : 1);
        maze_room_ = room;
        shade_ = {0, 0, area.right() + 4, ui.context().window.height};
        caption_ = Rect{area.x + 2, menu_top + menu_height(ui) + 12, 400, 22};
        return {{area.x, menu_top, area.width, 0}, 44, ui.is_short() ? 6.F : 8.F};
    }

    void describe(Ui& ui, std::string text) const {
        if (ui.is_last_focused() && caption_ && !ui.is_touch()) ui.text(*caption_, std::move(text), dim());
    }

    void entry(Ui& ui, const Rect& area, std::string label, float size, Maker make, std::string description = {}) {
        if (ui.button(area, std::move(label), {.size = size})) app_.open(make(app_));
        describe(ui, std::move(description));
    }

    void solo_entry(Ui& ui, const Rect& area, std::string label, const ButtonStyle& style) {
        if (ui.button(area, std::move(label), style)) app_.open(make_game_screen(app_, solo_plan(app_)));
        describe(ui, "Start a solo game: " + title_of(app_.settings().solo.game));
    }

    void daily_entry(Ui& ui, const Rect& area) {
        entry(ui, area, "Daily maze", 17, make_daily_screen, "Today's maze: three minutes, three medals");
    }

    void solo_setup_entry(Ui& ui, const Rect& area) {
        entry(ui, area, "Solo set-up", 17, make_solo_setup, "Pick a mode, rules, maze and role, for up to four");
    }

    void show_local_entries(Ui& ui, Rect first, Column& rows) {
        const Rect daily = cut_right(first, 120);
        solo_entry(ui, first, "Play", {Tone::primary, true, 24});
        daily_entry(ui, daily);
        entry(ui, rows.next(), "Join a game", 19, make_join, "Find friends on this network, or type an address");
        rows.split(2);
        entry(ui, rows.next(), "Host a game", 17, make_host_setup, "Open a room that friends nearby will see");
        solo_setup_entry(ui, rows.next());
    }

    void show_web_entries(Ui& ui, const Rect& first, Column& rows) {
        if (ui.button(first, "Join the game", {Tone::primary, true, 24}))
            app_.open(make_game_screen(app_, home_plan(app_)));
        describe(ui, "Play with the others on this server");
        if (!offers_solo()) return;
        rows.split(3);
        solo_entry(ui, rows.next(), "Play solo", {.size = 17});
        daily_entry(ui, rows.next());
        solo_setup_entry(ui, rows.next());
    }

    void show_small_entries(Ui& ui, Column rows) {
        rows.split(ui.is_short() && app_.local_services() ? 3 : 2);
        entry(ui, rows.next(), "How to play", 15, make_how_to_play);
        entry(ui, rows.next(), "Settings", 15, make_settings);
        if (app_.local_services()) {
            entry(ui, rows.next(), "Leaderboard", 15, [](App& app) { return make_leaderboard(app); });
            entry(ui, rows.next(), "Replays", 15, make_replay_list);
        } else if (ui.button(rows.next(), "Open a replay", {.size = 15})) {
            app_.web_page()->pick_replay();
        }
        entry(ui, rows.next(), "Credits", 15, make_credits);
        if (!app_.local_services()) return;
        if (ui.button(rows.next(), "Quit", {.size = 15})) app_.request_quit();
        if (ui.back()) ui.focus_last();
    }

    std::optional<Rect> maze_room_;
    std::optional<Rect> caption_;  // Tells what the focused entry does.
    Rect shade_;
    Demo demo_;
    view::MatchView view_;
};

}  // namespace

std::unique_ptr<Screen> make_title(App& app) {
    return std::make_unique<Title>(app);
}

}  // namespace gobblenet::screens
