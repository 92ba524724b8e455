#include "client/screens/app.hpp"
#include "client/screens/choices.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/menus.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

class KeysScreen : public Screen {
public:
    using Screen::Screen;

    void show(Ui& ui) override {
        ui.page("Keys");
        heading(ui, "Keys", "Alone, both sets steer you. Two players take one set each.");
        ui.panel(page_body);
        input::Bindings& bindings = app_.settings().bindings;
        constexpr std::size_t per_column = input::actions.size() / 2;
        for (int side = 0; side < 2; ++side) {
            Column rows(part_of(page_body.inset(14), side, 2, 14), 32, 4);
            for (std::size_t index = 0; index < per_column; ++index) {
                show_action(ui, rows.next(), static_cast<input::Action>(side * per_column + index));
            }
            if (side == 1 &&
                ui.button(rows.next(36), "Restore the usual keys", {.enabled = bindings != input::Bindings()})) {
                bindings = {};
            }
        }
        if (footer(ui)) close();
    }

private:
    void show_action(Ui& ui, const view::Rect& row, input::Action action) {
        const std::string label(input::info_of(action).label);
        if (ui.row(row, label)) ask_for_key(action, label);
        ui.text(slice_of(row, 12, 260), label, plain(15));
        ui.keycap(row.at(0.72F, 0.47F), ui.surroundings().label_of(app_.settings().bindings.key_for(action)));
    }

    void ask_for_key(input::Action action, const std::string& label) {
        app_.open(make_overlay(app_, [&bindings = app_.settings().bindings, action, label](Ui& ui) {
            Column rows = dialog(ui, "Press a key", "For: " + label + "\nIf that key is in use, the two swap.", 1);
            if (const input::Key key = ui.event().key;
                ui.event().kind == input::InputKind::key_down && input::is_bindable(key)) {
                bindings.bind(action, key);
                ui.take_event();
                return false;
            }
            return !ui.button(rows.next(), "Cancel") && !ui.back();
        }));
    }
};

class SettingsScreen : public Screen {
public:
    using Screen::Screen;

    void show(Ui& ui) override {
        ui.page("Settings");
        heading(ui, "Settings");
        show_player_and_sound(ui, side(ui, 0));
        show_display(ui, side(ui, 1));
        if (footer(ui)) close();
    }

private:
    static Column side(Ui& ui, int index) {
        const view::Rect area = part_of({page_body.x, page_body.y, page_body.width, 390}, index, 2, 16);
        ui.panel(area);
        return {area.inset(16), 40};
    }

    static void section(Ui& ui, Column& rows, std::string title) {
        ui.text(rows.next(28), std::move(title), plain(17, view::Align::left, view::palette::accent));
    }

    static void explain(Ui& ui, std::string text) {
        if (ui.is_last_focused()) ui.text({page_body.x + 4, 474, page_body.width, 24}, std::move(text), dim(15));
    }

    void show_player_and_sound(Ui& ui, Column rows) {
        profile::Settings& settings = app_.settings();
        section(ui, rows, "Sound");
        ui.slider(rows.next(), "Music", settings.music_volume);
        ui.slider(rows.next(), "Effects", settings.effects_volume);
        if (bool muted = app_.is_muted(); ui.toggle(rows.next(), "Mute", muted)) app_.set_muted(muted);
        rows.skip(12);
        section(ui, rows, "Players");
        name_.show(app_, ui, rows.next());
        ui.field(rows.next(), "Second player", settings.second_name,
                 {max_name_length, profile::Settings().second_name});
        explain(ui, "The name of whoever shares this computer with you.");
    }

    void show_display(Ui& ui, Column rows) {
        constexpr std::array when{"In Orchard", "Always", "Never"};
        profile::Settings& settings = app_.settings();
        section(ui, rows, "Display");
        ui.toggle(rows.next(), "Fullscreen", settings.fullscreen);
        ui.toggle(rows.next(), "Name tags", settings.name_tags);
        ui.toggle(rows.next(), "Reduce flashing and motion", settings.reduced_motion);
        explain(ui, "No flashes, shaking, particles or moving scenery.");
        ui.toggle(rows.next(), "Streamer mode", settings.streamer_mode);
        explain(ui, "Hides addresses and passwords, and while you watch a match, the key hints.");
        rows.skip(12);
        section(ui, rows, "Controls");
        choose(ui, rows.next(), "On-screen buttons", when[static_cast<std::size_t>(settings.touch_buttons)],
               settings.touch_buttons, when.size());
        explain(ui, "Pause, stop and four arrows, for a touch screen or a mouse. Swiping on the maze always steers.");
        if (ui.button(rows.next(), "Change keys…")) app_.open(std::make_unique<KeysScreen>(app_));
    }

    NameField name_;
};

}  // namespace

std::unique_ptr<Screen> make_settings(App& app) {
    return std::make_unique<SettingsScreen>(app);
}

}  // namespace gobblenet::screens
