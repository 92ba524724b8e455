#include <utility>

#include "client/playback/replay_player.hpp"
#include "client/screens/app.hpp"
#include "client/screens/dialogs.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/log.hpp"
#include "client/screens/replays.hpp"
#include "client/screens/stage.hpp"
#include "client/view/canvas/motion.hpp"

namespace gobblenet::screens {
namespace {

constexpr float transport_height = 34;
constexpr double skip_ticks = 5 * ticks_per_second;

std::string speed_text(double speed) {
    if (speed >= 1) return std::to_string(static_cast<int>(speed)) + "×";
    return speed < 0.5 ? "0.25×" : "0.5×";
}

class ReplayViewer : public Screen {
public:
    ReplayViewer(App& app, Replay replay) : Screen(app), player_(std::move(replay)), frame_(player_.frame(app.now())) {}

    void update() override {
        frame_ = player_.frame(app_.now());
        // Damage may come to light only when play reaches it.
        if (std::exchange(flaw_, player_.flaw()) != player_.flaw()) app_.toast(flaw_, Tone::danger);
    }

    void show(Ui& ui) override {
        ui.page("Replay");
        const view::Rect window = ui.surroundings().window;
        ui.picture(
            [bar = view::Rect{window.x, window.bottom() - transport_height - 36, window.width, transport_height + 36}](
                view::Canvas& canvas) { canvas.rect(bar, view::palette::night.faded(0.88F)); });
        show_transport(ui,
                       {window.x + 16, window.bottom() - transport_height - 32, window.width - 32, transport_height});
        if (ui.hint({input::Key::escape, input::PadButton::back}, "Back")) close();
        stage_.show_controls(ui, frame_);
        if (ui.hint({input::Key::comma}, "Step back") || ui.pressed({input::Key::comma}, true) ||
            step_by_pad(ui, input::PadButton::left))
            player_.step(-1);
        if (ui.hint({input::Key::period}, "Step") || ui.pressed({input::Key::period}, true) ||
            step_by_pad(ui, input::PadButton::right))
            player_.step(1);
        work_seeking_keys(ui);
        if (ui.hint({input::Key::down, input::PadButton::down}, "Slower")) player_.change_speed(-1);
        if (ui.hint({input::Key::up, input::PadButton::up}, "Faster")) player_.change_speed(1);
    }

    void draw_backdrop(view::Canvas& canvas, const view::Rect& window) override {
        canvas.rect({window.x, window.bottom() - 44, window.width, 44}, view::palette::night);
        stage_.draw(app_, canvas, frame_, {window.x, window.y, window.width, window.height - 44});
    }

    const sync::Frame* match() const override { return &frame_; }

private:
    // While paused, a gamepad steps instead of skipping.
    bool step_by_pad(Ui& ui, input::PadButton button) const {
        return player_.paused() && ui.pressed({.button = button}, true);
    }

    void work_seeking_keys(Ui& ui) {
        if (ui.pressed({input::Key::left, input::PadButton::left}, true)) player_.seek(player_.position() - skip_ticks);
        if (ui.pressed({input::Key::right, input::PadButton::right}, true))
            player_.seek(player_.position() + skip_ticks);
        if (ui.pressed({input::Key::home})) player_.seek(0);
        if (ui.pressed({input::Key::end})) player_.seek(player_.length());
    }

    void show_transport(Ui& ui, const view::Rect& row) {
        const bool stopped = player_.paused() || player_.at_end();
        view::Vec place = row.at(0, 0.5F);
        if (ui.hint(place, {input::Key::space, input::PadButton::accept}, stopped ? "Play" : "Pause") ||
            ui.pressed({input::Key::enter}) || ui.pressed(ui.shortcut(input::Action::pause, input::PadButton::start))) {
            if (player_.at_end()) player_.seek(0);
            player_.set_paused(!stopped);
        }
        const view::Rect track{row.x + 150, row.centre().y - 3, row.width - 336, 6};
        const auto length = static_cast<float>(std::max(1, player_.length()));
        const input::InputEvent event = ui.event();
        if (event.kind == input::InputKind::pointer_up) scrubbing_ = false;
        scrubbing_ |= ui.clicked(track.inset(-12));
        if (scrubbing_ &&
            (event.kind == input::InputKind::pointer_down || event.kind == input::InputKind::pointer_move)) {
            player_.seek(view::progress(event.x, track.x, track.right()) * length);
        }
        for (const float way : {-1.F, 1.F}) {
            const view::Vec arrow = track.centre() + view::Vec{way * (track.width / 2 + 24), 0};
            icon(ui, way < 0 ? Icon::left : Icon::right, arrow, 6, view::palette::dim_text);
            if (ui.clicked(view::Rect::around(arrow, {24, 24}))) player_.seek(player_.position() + way * skip_ticks);
        }
        ui.picture([track, share = static_cast<float>(player_.position()) / length](view::Canvas& canvas) {
            canvas.rounded_rect(track, 3, view::palette::panel_edge);
            canvas.line(track.at(0, 0.5F), track.at(share, 0.5F), track.height, view::palette::accent);
            canvas.circle(track.at(share, 0.5F), 8, view::palette::white);
        });
        ui.text(slice_of(row, -150, 100),
                replay_clock_text(static_cast<Tick>(player_.position())) + " / " + replay_clock_text(player_.length()),
                plain(small_size, view::Align::right));
        ui.text(row, speed_text(player_.speed()), plain(small_size, view::Align::right, view::palette::gold));
    }

    playback::ReplayPlayer player_;
    sync::Frame frame_;
    Stage stage_;
    std::string flaw_;
    bool scrubbing_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_replay_viewer(App& app, const std::filesystem::path& file) {
    try {
        return std::make_unique<ReplayViewer>(app, Replay::open(file));
    } catch (const ReplayError& error) {
        const std::string problem = file.string() + ": " + error.what();
        log_error(problem);
        return make_message(app, "The replay cannot be played", problem);
    }
}

}  // namespace gobblenet::screens
