#include "client/screens/app.hpp"
#include "client/screens/components/choices.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/components/name_field.hpp"
#include "client/screens/components/page.hpp"
#include "client/screens/menus/menus.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

class KeysScreen : public Screen {
public:
    using Screen::Screen;

    void show(Ui& ui) override {
        ui.page("Keys");
        const Rect body = heading(ui, "Keys", "Alone, both sets steer you. Two players take one set each.");
        const auto show_half = [&](Column& rows, std::size_t half) {
            constexpr std::size_t count = input::actions.size() / 2;
            for (std::size_t index = 0; index < count; ++index)
                show_action(ui, rows.next(), static_cast<Action>(half * count + index));
        };
        two_panels(
            ui, body, {32, 4, 14}, [&](Column& rows) { show_half(rows, 0); },
            [&](Column& rows) {
                show_half(rows, 1);
                Bindings& bindings = app_.settings().bindings;
                if (ui.button(rows.next(), "Restore the usual keys", {.enabled = bindings != Bindings()}))
                    bindings = {};
            });
        if (footer(ui)) close();
    }

private:
    void show_action(Ui& ui, const Rect& row, Action action) {
        const std::string label(input::info_of(action).label);
        if (ui.row(row, label)) ask_for_key(action, label);
        ui.text(slice_of(row, 12, 260), label, plain(15));
        ui.keycap(row.at(0.72F, 0.47F), ui.context().label_of(app_.settings().bindings.key_for(action)));
    }

    void ask_for_key(Action action, const std::string& label) {
        app_.open(make_overlay(app_, [&bindings = app_.settings().bindings, action, label](Ui& ui) {
            Column rows = dialog(ui, "Press a key", "For: " + label + "\nIf that key is in use, the two swap.", 1);
            if (const Key key = ui.event().key; ui.event().kind == InputKind::key_down && input::is_bindable(key)) {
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
        Rect body = heading(ui, "Settings");
        explanation_.reset();
        if (!ui.is_touch() && !ui.is_narrow()) explanation_ = cut_bottom(body, 28);
        two_panels(
            ui, body, {}, [&](Column& rows) { show_player_and_sound(ui, rows); },
            [&](Column& rows) { show_display(ui, rows); });
        if (footer(ui)) close();
    }

private:
    static void section(Ui& ui, Column& rows, std::string title) {
        ui.text(rows.next(28), std::move(title), plain(17, Align::left, palette::accent));
    }

    void explain(Ui& ui, Column& rows, std::string text) const {
        if (!explanation_) {
            paragraph_row(ui, rows, text, dim(13));
        } else if (ui.is_last_focused()) {
            ui.text(*explanation_, std::move(text), dim(15));
        }
    }

    void show_player_and_sound(Ui& ui, Column& rows) {
        profile::Settings& settings = app_.settings();
        section(ui, rows, "Sound");
        ui.slider(rows.next(), "Music", settings.music_volume);
        ui.slider(rows.next(), "Effects", settings.effects_volume);
        if (bool muted = app_.is_muted(); ui.toggle(rows.next(), "Mute", muted)) app_.set_muted(muted);
        rows.skip(12);
        section(ui, rows, "Players");
        name_.show(app_, ui, rows.next());
        if (ui.is_touch()) return;
        ui.field(rows.next(), "Second player", settings.second_name,
                 {max_name_length, profile::Settings().second_name});
        explain(ui, rows, "The name of whoever shares this computer with you.");
    }

    void show_display(Ui& ui, Column& rows) {
        constexpr std::array when{"In Orchard", "Always", "Never"};
        profile::Settings& settings = app_.settings();
        section(ui, rows, "Display");
        if (app_.platform().has_fullscreen()) ui.toggle(rows.next(), "Fullscreen", settings.fullscreen);
        ui.toggle(rows.next(), "Name tags", settings.name_tags);
        ui.toggle(rows.next(), "Reduce flashing and motion", settings.reduced_motion);
        explain(ui, rows, "No flashes, shaking, particles or moving scenery.");
        ui.toggle(rows.next(), "Streamer mode", settings.streamer_mode);
        explain(ui, rows, "Hides addresses, links and passwords, and while you watch a match, the hints.");
        rows.skip(12);
        section(ui, rows, "Controls");
        choose(ui, rows.next(), "On-screen buttons", when[static_cast<std::size_t>(settings.touch_buttons)],
               settings.touch_buttons, when.size());
        explain(ui, rows, "Pause, stop and four arrows, for a touch screen or a mouse. A swipe always steers.");
        if (!ui.is_touch() && ui.button(rows.next(), "Change keys…")) app_.open(std::make_unique<KeysScreen>(app_));
    }

    std::optional<Rect> explanation_;  // Of the focused setting. Without it each has its own, underneath.
    NameField name_;
};

}  // namespace

std::unique_ptr<Screen> make_settings(App& app) {
    return std::make_unique<SettingsScreen>(app);
}

}  // namespace gobblenet::screens
