// The screens before a solo game and before hosting one.
#include "client/screens/app.hpp"
#include "client/screens/components/choices.hpp"
#include "client/screens/components/couch_controls.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/name_field.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/components/words.hpp"
#include "client/screens/connection/game_client.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/view/art/characters.hpp"
#include "common/game/step.hpp"
#include "common/net/query.hpp"

namespace gobblenet::screens {
namespace {

void note(Ui& ui, Column& rows, std::string title, std::string_view text) {
    ui.text(rows.next(22), std::move(title), plain(19, Align::left, palette::accent));
    paragraph_row(ui, rows, text, dim(15));
    rows.skip(6);
}

// Controls, notes on them, and the button that starts the game, which never scrolls away. True if that is pressed.
bool show_setup(Ui& ui, Rect body, const RowSpacing& spacing, const RowFiller& controls, const RowFiller& notes,
                std::string start_label) {
    Rect button;
    if (ui.is_narrow()) {
        button = cut_bottom(body, 52);
        two_panels(ui, body, spacing, controls, notes);
    } else {
        const float gap = ui.is_short() ? 8 : 16;
        scrolling_panel(ui, cut_left(body, (body.width - gap) / 2, gap), "controls", spacing, controls);
        button = cut_bottom(body, 52, gap);
        scrolling_panel(ui, body, "notes", {.gap = 4, .margin = 20}, notes);
    }
    const bool pressed = ui.button(button, std::move(start_label), {Tone::primary, true, 22});
    ui.prefer_last();
    return pressed || ui.pressed({.button = PadButton::start});
}

// A runner with a string of ghosts behind.
void chase_picture(Ui& ui, Vec centre, int ghosts, float seconds) {
    ui.picture([=](Canvas& canvas) {
        const Canvas::Scope scope(canvas, centre + Vec{static_cast<float>(ghosts) * 24 - 26, 0});
        for (const float x : {42.F, 66.F, 90.F}) canvas.circle({x, 2}, 3.5F, palette::gold.lighter(0.6F));
        view::draw_portrait(canvas, Role::runner, 0, {}, 22, seconds * 0.5F);
        for (int ghost = 1; ghost <= ghosts; ++ghost) {
            view::draw_portrait(canvas, Role::ghost, ghost, {-14 - 50 * static_cast<float>(ghost), 0}, 20,
                                seconds * 0.5F);
        }
    });
}

void show_couch(App& app, Ui& ui, Column& rows) {
    const std::vector<std::string> names = couch_names(app);
    if (names.size() == 1) return;
    for (int player = 0; player < std::ssize(names); ++player) {
        const Rect row = rows.next(15);
        ui.text(row, names[player], plain(small_size, Align::left, palette::good));
        ui.text(row, device_name(app, ui, player), dim(small_size, Align::right));
    }
}

class SoloSetup : public Screen {
public:
    explicit SoloSetup(App& app) : Screen(app), mazes_(app.home_server.mazes) {
        if (!app.local_services()) return;
        const platform::LocalMazes mazes = app.local_services()->mazes();
        mazes_ = mazes.catalogue.names();
        for (const std::string& refusal : mazes.refusals) app.toast(refusal, Tone::danger);
        std::string& chosen = app.settings().solo.maze;
        if (const auto maze = mazes.catalogue.find(chosen)) chosen = maze->plan().name;  // As the list spells it.
    }

    void show(Ui& ui) override {
        ui.page("Solo set-up");
        admit_gamepads(app_, ui);
        if (show_setup(
                ui, heading(ui, "Solo set-up"), {36, 4}, [&](Column& rows) { show_controls(ui, rows); },
                [&](Column& rows) { show_notes(ui, rows); }, "Start")) {
            app_.open(make_game_screen(app_, solo_plan(app_)));
        }
        if (footer(ui)) close();
        admit_keys(app_, ui);
    }

private:
    void show_controls(Ui& ui, Column& rows) {
        profile::Settings& settings = app_.settings();
        choose_game(ui, rows, settings.solo, mazes_);
        GameSettings& game = settings.solo.game;
        if (make_rules({.rule_set = game.rule_set, .mode = game.mode, .no_game_over = true}).endless_lives) {
            ui.toggle(rows.next(), "No game over (not ranked)", game.no_game_over);
        } else {
            game.no_game_over = false;
        }
        if (seats_have_roles(game.mode)) {
            bool ghost = settings.solo_wish == Wish::ghost;
            if (choose(ui, rows.next(), "Play as", ghost ? "Ghost" : "Runner", ghost, 2)) {
                settings.solo_wish = ghost ? Wish::ghost : Wish::runner;
            }
        }
        choose_player_count(app_, ui, rows);
    }

    void show_notes(Ui& ui, Column& rows) {
        const GameSettings& game = app_.settings().solo.game;
        if (!ui.is_short()) chase_picture(ui, rows.next(70).at(0.5F, 0.45F), 4, app_.animation_seconds());
        note(ui, rows, title_of(game.mode), mode_blurb(game));
        note(ui, rows, title_of(game.rule_set), rule_set_blurb(game.rule_set));
        show_couch(app_, ui, rows);
    }

    std::vector<std::string> mazes_;
};

class HostSetup : public Screen {
public:
    using Screen::Screen;

    void show(Ui& ui) override {
        ui.page("Host");
        admit_gamepads(app_, ui);
        bool entered = false;
        const bool pressed = show_setup(
            ui, heading(ui, "Host a game"), {}, [&](Column& rows) { entered = show_controls(ui, rows); },
            [&](Column& rows) { show_notes(ui, rows); }, "Start hosting");
        if (pressed || entered) {
            GamePlan plan = host_plan(app_, game_name_, password_);
            if (is_tv_) plan.view = View::tv;
            app_.open(make_game_screen(app_, std::move(plan)));
        }
        if (footer(ui)) close();
        admit_keys(app_, ui);
    }

private:
    bool show_controls(Ui& ui, Column& rows) {
        bool entered = name_.show(app_, ui, rows.next());
        entered |= ui.field(rows.next(), "Game's name", game_name_, {max_server_name_length, default_game_name(app_)});
        entered |=
            ui.field(rows.next(), "Password", password_, {max_typed_password, "None", app_.settings().streamer_mode});
        choose(ui, rows.next(), "This screen", is_tv_ ? "Is the TV" : "Plays", is_tv_, 2);
        if (!is_tv_) choose_player_count(app_, ui, rows);
        if (!is_tv_) show_couch(app_, ui, rows);
        if (!ui.is_narrow() && !ui.is_short())
            chase_picture(ui, rows.next(std::max(60.F, rows.rest().height)).centre(), 5, app_.animation_seconds());
        return entered;
    }

    void show_notes(Ui& ui, Column& rows) const {
        if (why_no_page_.empty()) {
            note(ui, rows, "Friends scan and play",
                 "The lobby shows a QR code for phones and browsers. Friends who have the game find it under Join.");
        } else {
            note(ui, rows, "Friends choose Join", "Your game appears in the list of everyone on this network.");
            paragraph_row(ui, rows, why_no_page_, plain(13, Align::left, palette::gold));
            rows.skip(6);
        }
        if (is_tv_) {
            note(ui, rows, "The TV needs no hands",
                 "It shows the code, the matches and the cup. The first guest to join picks the game.");
        } else {
            note(ui, rows, "You pick the game",
                 "The room opens on Tag, the party game. Change the mode, rules, maze and bots in the lobby.");
        }
        note(ui, rows, "Private at first",
             "Only local addresses get in, until you allow more under Invite. The game lasts as long as you stay.");
    }

    std::string why_no_page_ = app_.local_services()->why_no_page();
    NameField name_;
    std::string game_name_;
    std::string password_;
    bool is_tv_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_solo_setup(App& app) {
    return std::make_unique<SoloSetup>(app);
}

std::unique_ptr<Screen> make_host_setup(App& app) {
    return std::make_unique<HostSetup>(app);
}

}  // namespace gobblenet::screens
