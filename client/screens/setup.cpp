// The screens before a solo game and before hosting one.
#include "client/screens/app.hpp"
#include "client/screens/choices.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/menus.hpp"
#include "client/screens/visit.hpp"
#include "client/screens/words.hpp"
#include "client/view/art/characters.hpp"
#include "common/net/query.hpp"

namespace gobblenet::screens {
namespace {

constexpr view::Rect setup_controls{32, 76, 440, 426};
constexpr view::Rect setup_notes{488, 76, 440, 426};

view::Rect start_button() {
    return {setup_notes.x + 20, setup_notes.bottom() - 72, setup_notes.width - 40, 52};
}

void note(Ui& ui, Column& column, std::string title, std::string_view text) {
    ui.text(column.next(24), std::move(title), plain(19, view::Align::left, view::palette::accent));
    column.skip(ui.paragraph(column.rest(), text, dim(15)) + 14);
}

// A runner with a string of ghosts behind.
void chase_picture(Ui& ui, view::Vec centre, int ghosts, float seconds) {
    ui.picture([=](view::Canvas& canvas) {
        const view::Canvas::Scope scope(canvas, centre + view::Vec{static_cast<float>(ghosts) * 24 - 26, 0});
        for (const float x : {42.F, 66.F, 90.F}) canvas.circle({x, 2}, 3.5F, view::palette::gold.lighter(0.6F));
        view::draw_portrait(canvas, Role::runner, 0, {}, 22, seconds * 0.5F);
        for (int ghost = 1; ghost <= ghosts; ++ghost) {
            view::draw_portrait(canvas, Role::ghost, ghost, {-14 - 50 * static_cast<float>(ghost), 0}, 20,
                                seconds * 0.5F);
        }
    });
}

class SoloSetup : public Screen {
public:
    explicit SoloSetup(App& app) : Screen(app) {
        const LocalMazes mazes = local_mazes(app);
        mazes_ = mazes.catalogue.names();
        for (const std::string& refusal : mazes.refusals) app.toast(refusal, Tone::danger);
        std::string& chosen = app.settings().solo.maze;
        if (const auto maze = mazes.catalogue.find(chosen)) chosen = maze->plan().name;  // As the list spells it.
    }

    void show(Ui& ui) override {
        ui.page("Solo set-up");
        heading(ui, "Solo set-up");
        profile::Settings& settings = app_.settings();
        ui.panel(setup_controls);
        Column rows(setup_controls.inset(16), 36, 4);
        choose_game(ui, rows, settings.solo, mazes_);
        if (settings.solo.game.mode == Mode::classic) {
            bool ghost = settings.solo_wish == Wish::ghost;
            if (choose(ui, rows.next(), "Play as", ghost ? "Ghost" : "Runner", ghost, 2)) {
                settings.solo_wish = ghost ? Wish::ghost : Wish::runner;
            }
        }
        choose_player_count(ui, rows.next(), two_players_);

        ui.panel(setup_notes);
        show_notes(ui, settings.solo.game);
        if (ui.button(start_button(), "Start", {Tone::primary, true, 22}) ||
            ui.pressed({.button = input::PadButton::start})) {
            app_.open(make_visit(app_, solo_plan(app_, two_players_)));
        }
        ui.prefer_last();
        if (footer(ui)) close();
    }

private:
    void show_notes(Ui& ui, const GameSettings& game) {
        chase_picture(ui, setup_notes.at(0.5F, 0) + view::Vec{0, 52}, 4, app_.animation_seconds());
        Column notes(setup_notes.inset(22), 0, 2);
        notes.skip(74);
        note(ui, notes, title_of(game.mode), blurb_of(game.mode));
        note(ui, notes, title_of(game.rule_set), blurb_of(game.rule_set));
        if (!two_players_) return;
        ui.paragraph(notes.rest(),
                     game.mode == Mode::tag ? "Each has a set of keys or a gamepad. Ghosts get full sight."
                                            : "Each has a set of keys or a gamepad.",
                     plain(small_size, view::Align::left, view::palette::good));
    }

    std::vector<std::string> mazes_;
    bool two_players_ = false;
};

class HostSetup : public Screen {
public:
    using Screen::Screen;

    void show(Ui& ui) override {
        ui.page("Host");
        heading(ui, "Host a game");
        ui.panel(setup_controls);
        Column rows(setup_controls.inset(16), 40, 6);
        bool start = name_.show(app_, ui, rows.next());
        start |= ui.field(rows.next(), "Game's name", game_name_, {max_server_name_length, default_game_name(app_)});
        start |=
            ui.field(rows.next(), "Password", password_, {max_typed_password, "None", app_.settings().streamer_mode});
        choose_player_count(ui, rows.next(), two_players_);
        chase_picture(ui, setup_controls.at(0.5F, 0.74F), 5, app_.animation_seconds());

        ui.panel(setup_notes);
        Column notes(setup_notes.inset(22), 0, 2);
        note(ui, notes, "Friends choose Join",
             "Your game appears in the list of everyone on this network. Nobody has to type an address.");
        note(ui, notes, "You pick the game",
             "The room opens on Tag, the party game. Change the mode, rules, maze and bots in the lobby.");
        note(ui, notes, "Private at first",
             "Only local addresses get in, until you allow more under Invite. The game lasts as long as you stay.");
        if (ui.button(start_button(), "Start hosting", {Tone::primary, true, 22}) || start) {
            VisitPlan plan = host_plan(app_, game_name_, password_);
            plan.two_players = two_players_;
            app_.open(make_visit(app_, std::move(plan)));
        }
        ui.prefer_last();
        if (footer(ui)) close();
    }

private:
    NameField name_;
    std::string game_name_;
    std::string password_;
    bool two_players_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_solo_setup(App& app) {
    return std::make_unique<SoloSetup>(app);
}

std::unique_ptr<Screen> make_host_setup(App& app) {
    return std::make_unique<HostSetup>(app);
}

}  // namespace gobblenet::screens
