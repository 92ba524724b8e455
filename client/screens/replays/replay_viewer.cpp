#include <utility>

#include "client/playback/replay_player.hpp"
#include "client/screens/app.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/match/match_display.hpp"
#include "client/screens/replays/replays.hpp"
#include "client/view/canvas/motion.hpp"
#include "common/text/strings.hpp"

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
        const Shortcut back{Key::escape, PadButton::back};
        if (ui.hint(back, "Back", Icon::back)) close();
        display_.show_controls(ui, frame_);
        work_stepping_keys(ui);
        if (ui.key_hint({Key::down, PadButton::down}, "Slower")) player_.change_speed(-1);
        if (ui.key_hint({Key::up, PadButton::up}, "Faster")) player_.change_speed(1);

        if (ui.is_active()) hints_height_ = ui.safe().bottom() - ui.hints_top();
        room_ = ui.safe();
        cut_bottom(room_, hints_height_, 0);
        const Rect row = cut_bottom(room_, ui.target(transport_height), 0);
        const Rect track_row = ui.is_narrow() ? cut_bottom(room_, ui.target(transport_height), 0) : Rect();
        const float margin = ui.is_touch() ? 6 : 16;
        const Rect rest = show_transport(ui, slice_of(row, margin, row.width - 2 * margin));
        show_track(ui, ui.is_narrow() ? slice_of(track_row, margin, row.width - 2 * margin) : rest);
    }

    void draw_backdrop(Canvas& canvas, const Rect& window) override {
        display_.draw(app_, canvas, frame_, window, room_);
        canvas.rect({window.x, room_.bottom(), window.width, window.bottom() - room_.bottom()},
                    palette::night.faded(0.88F));
    }

    const Frame* match() const override { return &frame_; }

private:
    // While paused, a gamepad steps instead of skipping.
    bool step_by_pad(Ui& ui, PadButton button) const {
        return player_.paused() && ui.pressed({.button = button}, true);
    }

    void work_stepping_keys(Ui& ui) {
        if (ui.key_hint({Key::comma}, "Step back") || ui.pressed({Key::comma}, true) ||
            step_by_pad(ui, PadButton::left))
            player_.step(-1);
        if (ui.key_hint({Key::period}, "Step") || ui.pressed({Key::period}, true) || step_by_pad(ui, PadButton::right))
            player_.step(1);
        if (ui.pressed({Key::left, PadButton::left}, true)) player_.seek(player_.position() - skip_ticks);
        if (ui.pressed({Key::right, PadButton::right}, true)) player_.seek(player_.position() + skip_ticks);
        if (ui.pressed({Key::home})) player_.seek(0);
        if (ui.pressed({Key::end})) player_.seek(player_.length());
    }

    // Returns what it leaves of the row.
    Rect show_transport(Ui& ui, Rect row) {
        const bool stopped = player_.paused() || player_.at_end();
        const Shortcut play{Key::space, PadButton::accept};
        const char* label = stopped ? "Play" : "Pause";
        const Rect place = cut_left(row, ui.is_touch() ? touch_target : 110, 4);
        Vec start = place.at(0, 0.5F);
        const bool pressed = ui.is_touch()
                                 ? ui.chip(place, label, stopped ? Icon::right : Icon::pause) || ui.pressed(play)
                                 : ui.hint(start, play, label);
        if (pressed || ui.pressed({Key::enter}) || ui.pressed(ui.shortcut(Action::pause, PadButton::start))) {
            if (player_.at_end()) player_.seek(0);
            player_.set_paused(!stopped);
        }
        if (ui.is_touch() && ui.chip(cut_right(row, 68, 0), "Faster")) player_.change_speed(1);
        ui.text(cut_right(row, 46, 0), speed_text(player_.speed()), plain(small_size, Align::centre, palette::gold));
        if (ui.is_touch() && ui.chip(cut_right(row, 72, 0), "Slower")) player_.change_speed(-1);
        ui.text(cut_right(row, 104, 0),
                replay_clock_text(static_cast<Tick>(player_.position())) + " / " + replay_clock_text(player_.length()),
                plain(small_size, Align::centre));
        return row;
    }

    void show_track(Ui& ui, Rect row) {
        for (const float way : {-1.F, 1.F}) {
            const Rect arrow = way < 0 ? cut_left(row, row.height, 4) : cut_right(row, row.height, 4);
            icon(ui, way < 0 ? Icon::left : Icon::right, arrow.centre(), 6, palette::dim_text);
            if (ui.clicked(arrow)) player_.seek(player_.position() + way * skip_ticks);
        }
        const Rect track = Rect::around(row.centre(), {row.width - 8, 6});
        const auto length = static_cast<float>(std::max(1, player_.length()));
        const InputEvent event = ui.event();
        if (event.kind == InputKind::pointer_up || event.kind == InputKind::pointer_cancel) scrubbing_ = false;
        scrubbing_ |= ui.grabbed(row);
        if (scrubbing_ && (event.kind == InputKind::pointer_down || event.kind == InputKind::pointer_move)) {
            player_.seek(view::progress(event.x, track.x, track.right()) * length);
        }
        ui.picture([track, share = static_cast<float>(player_.position()) / length](Canvas& canvas) {
            canvas.rounded_rect(track, 3, palette::panel_edge);
            canvas.line(track.at(0, 0.5F), track.at(share, 0.5F), track.height, palette::accent);
            canvas.circle(track.at(share, 0.5F), 8, palette::white);
        });
    }

    playback::ReplayPlayer player_;
    Frame frame_;
    MatchDisplay display_;
    std::string flaw_;
    Rect room_;  // For the match.
    float hints_height_ = 0;
    bool scrubbing_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_replay_viewer(App& app, const std::string& file) {
    return make_replay_viewer(app, file, [&] { return app.local_services()->open_replay(file); });
}

std::unique_ptr<Screen> make_replay_viewer(App& app, const std::string& name, const std::function<Replay()>& open) {
    try {
        return std::make_unique<ReplayViewer>(app, open());
    } catch (const ReplayError& error) {
        const std::string problem = printable(name, 1'024) + ": " + error.what();
        app.log_error(problem);
        return make_message(app, "The replay cannot be played", problem);
    }
}

}  // namespace gobblenet::screens
