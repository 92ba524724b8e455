#include "client/screens/components/couch_controls.hpp"

#include "common/text/player_text.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::screens {
namespace {

void join_couch(App& app, input::Device device, const std::string& leaving_key) {
    if (!app.joysticks().couch.join(device)) {
        app.toast("At most " + std::to_string(max_local_players) + " can play at one computer.", Tone::danger);
        return;
    }
    app.play(MenuSound::player_joined);
    app.toast(couch_names(app).back() + " is in! " + leaving_key + " drops out.", Tone::chosen);
}

void leave_couch(App& app, int player) {
    app.toast(couch_names(app)[player] + " has dropped out.");
    app.joysticks().couch.leave(player);
    for (; player < app.joysticks().couch.players(); ++player)
        std::swap(name_setting(app, player), name_setting(app, player + 1));
}

}  // namespace

std::string& name_setting(App& app, int player) {
    profile::Settings& settings = app.settings();
    return *std::array{&settings.second_name, &settings.third_name, &settings.fourth_name}.at(player - 1);
}

std::vector<std::string> couch_names(App& app) {
    std::vector names{app.name()};
    for (int player = 1; player < app.joysticks().couch.players(); ++player) {
        const std::string name = trimmed(name_setting(app, player));
        names.push_back(name.empty() ? "Player " + std::to_string(player + 1) : name);
    }
    return names;
}

std::string device_name(App& app, const Ui& ui, int player) {
    const auto device = app.joysticks().couch.device_of(player);
    if (!device) return "Needs a gamepad";
    if (*device < input::max_pads) return "Gamepad " + std::to_string(*device + 1);
    const int first = static_cast<int>(*device == input::first_keys ? Action::up : Action::second_up);
    if (ui.shortcut(static_cast<Action>(first)).key == Key::up) return "Arrow keys";
    std::array<std::string, 4> keys;
    for (int way = 0; way < 4; ++way)
        keys[way] = ui.context().label_of(ui.shortcut(static_cast<Action>(first + way)).key);
    return join_with(keys, " ");
}

bool choose_player_count(App& app, Ui& ui, Column& rows) {
    constexpr std::array counts{"One", "Two", "Three", "Four"};
    static_assert(max_local_players <= counts.size());
    int others = app.joysticks().couch.players() - 1;
    if (ui.is_touch() || !ui.stepper(rows.next(), "Players here", counts[others], others, max_local_players))
        return false;
    app.joysticks().couch.set_players(others + 1);
    return true;
}

void admit_gamepads(App& app, Ui& ui) {
    const InputEvent& event = ui.event();
    const input::Couch& couch = app.joysticks().couch;
    if ((event.is_button(PadButton::accept) || event.is_button(PadButton::start)) && couch.is_newcomer(event.pad)) {
        join_couch(app, event.pad, ui.name_of({.button = PadButton::back}));
        ui.take_event();
    } else if (event.is_button(PadButton::back) && couch.player_of(event.pad) > 0) {
        leave_couch(app, couch.player_of(event.pad));
        ui.take_event();
    }
}

void admit_keys(App& app, Ui& ui) {
    const int player = app.joysticks().couch.player_of(input::second_keys);
    if (!ui.key_hint({Key::e}, player > 0 ? "Drop out" : "Add a player")) return;
    player > 0 ? leave_couch(app, player) : join_couch(app, input::second_keys, ui.name_of({Key::e}));
}

}  // namespace gobblenet::screens
