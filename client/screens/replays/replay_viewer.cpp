#include <utility>

#include "client/playback/replay_player.hpp"
#include "client/playback/timeline.hpp"
#include "client/screens/app.hpp"
#include "client/screens/components/decorations.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/match/match_display.hpp"
#include "client/screens/replays/replays.hpp"
#include "client/view/canvas/motion.hpp"
#include "client/view/playfield/director.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::screens {
namespace {

constexpr float transport_height = 34;
constexpr double skip_ticks = 5 * ticks_per_second;
constexpr Tick run_up = 2 * ticks_per_second;  // A jump to a mark lands this long before it.
constexpr int chunks_read_per_frame = 2;

std::string speed_text(double speed) {
    if (speed >= 1) return std::to_string(static_cast<int>(speed)) + "×";
    return speed < 0.5 ? "0.25×" : "0.5×";
}

void draw_mark(Canvas& canvas, playback::MarkKind kind, Vec place) {
    if (kind == playback::MarkKind::win) {
        view::draw_crown(canvas, place - Vec{0, 10}, 6);
    } else {
        canvas.line(place - Vec{0, 7}, place + Vec{0, 7}, 2,
                    kind == playback::MarkKind::capture ? palette::danger : palette::good);
    }
}

class ReplayViewer : public Screen {
public:
    ReplayViewer(App& app, Replay replay) : Screen(app), player_(std::move(replay)), frame_(player_.frame(clock_)) {}

    ~ReplayViewer() override { app_.broadcast.clean = was_clean_; }

    void update() override {
        timeline_.read(player_.replay(), chunks_read_per_frame);
        follow_highlights();
        const Duration elapsed = app_.now() - std::exchange(last_update_, app_.now());
        if (!display_.view().is_rewound()) clock_ += elapsed;
        frame_ = player_.frame(clock_);
        // Damage may come to light only when play reaches it.
        if (std::exchange(flaw_, player_.flaw()) != player_.flaw()) app_.toast(flaw_, Tone::danger);
    }

    void show(Ui& ui) override {
        ui.page("Replay");
        const Shortcut back{Key::escape, PadButton::back};
        if (ui.hint(back, "Back", Icon::back)) close();
        if (ui.hint({Key::e, PadButton::select}, "Highlights", reel_.has_value())) toggle_highlights();
        display_.show_controls(app_, ui, frame_);
        work_stepping_keys(ui);
        if (ui.pressed({Key::down, PadButton::down})) player_.change_speed(-1);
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
        const bool is_clean = app_.broadcast.clean;
        display_.draw(app_, canvas, frame_, window, is_clean ? window : room_,
                      timeline_.events_after(frame_.state.tick, view::director_foresight));
        if (is_clean) return;
        canvas.rect({window.x, room_.bottom(), window.width, window.bottom() - room_.bottom()},
                    palette::night.faded(0.88F));
    }

    const Frame* match() const override { return &frame_; }

private:
    double now_tick() const { return player_.replay().first_tick() + player_.position(); }
    void seek_tick(Tick tick) { player_.seek(tick - player_.replay().first_tick()); }

    // Any move of the viewer's own ends the highlights.
    void go_to(double position) {
        reel_.reset();
        display_.view().go_live();
        player_.seek(position);
    }

    void jump_to_mark(int way) {
        const std::span<const playback::Mark> marks = timeline_.marks();
        // Going back skips the mark that has only just been reached, as a music player does.
        const double from = now_tick() + run_up + (way > 0 ? 0 : -ticks_per_second);
        const auto after = std::ranges::upper_bound(marks, from, {}, &playback::Mark::tick);
        if (way > 0 && after == marks.end()) return;
        const Tick tick = way < 0 && after == marks.begin() ? 0 : after[way > 0 ? 0 : -1].tick;
        go_to(tick - run_up - player_.replay().first_tick());
    }

    void toggle_highlights() {
        reel_ = reel_ ? std::nullopt : std::optional(std::vector<playback::Highlight>());
        if (reel_) display_.chosen().camera = view::CameraMode::director;
        display_.view().go_live();
    }

    // The reel is empty until the whole replay has been read.
    void follow_highlights() {
        if (!reel_ || !timeline_.is_whole()) return;
        if (reel_->empty()) {
            *reel_ = timeline_.highlights();
            if (reel_->empty()) app_.toast("Nothing has happened in this replay.");
        } else if (now_tick() >= reel_->front().to) {
            reel_->erase(reel_->begin());
        } else {
            return;
        }
        player_.set_paused(reel_->empty());
        if (reel_->empty()) {
            reel_.reset();
        } else {
            seek_tick(reel_->front().from);
        }
    }

    // While paused, a gamepad steps instead of skipping.
    bool step_by_pad(Ui& ui, PadButton button) const {
        return player_.paused() && ui.pressed({.button = button}, true);
    }

    void work_stepping_keys(Ui& ui) {
        if (ui.pressed({Key::comma}, true) || step_by_pad(ui, PadButton::left)) player_.step(-1);
        if (ui.key_hint({Key::period}, "Step") || ui.pressed({Key::period}, true) || step_by_pad(ui, PadButton::right))
            player_.step(1);
        if (ui.pressed({Key::left, PadButton::left}, true)) go_to(player_.position() - skip_ticks);
        if (ui.pressed({Key::right, PadButton::right}, true)) go_to(player_.position() + skip_ticks);
        if (ui.pressed({Key::home})) go_to(0);
        if (ui.pressed({Key::end})) go_to(player_.length());
        if (ui.pressed({Key::page_up}, true) || ui.pressed({Key::left_bracket}, true)) jump_to_mark(-1);
        if (ui.key_hint({Key::page_down}, "Next mark") || ui.pressed({Key::right_bracket}, true)) jump_to_mark(1);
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
            if (ui.clicked(arrow)) jump_to_mark(static_cast<int>(way));
        }
        const Rect track = Rect::around(row.centre(), {row.width - 8, 6});
        const auto length = static_cast<float>(std::max(1, player_.length()));
        const InputEvent event = ui.event();
        if (event.kind == InputKind::pointer_up || event.kind == InputKind::pointer_cancel) scrubbing_ = false;
        scrubbing_ |= ui.grabbed(row);
        if (scrubbing_ && (event.kind == InputKind::pointer_down || event.kind == InputKind::pointer_move)) {
            go_to(view::progress(event.x, track.x, track.right()) * length);
        }
        ui.picture([this, track, length](Canvas& canvas) {
            const float share = static_cast<float>(player_.position()) / length;
            canvas.rounded_rect(track, 3, palette::panel_edge);
            canvas.line(track.at(0, 0.5F), track.at(share, 0.5F), track.height, palette::accent);
            float last_x = 0;
            for (const playback::Mark& mark : timeline_.marks()) {
                const Vec place =
                    track.at(static_cast<float>(mark.tick - player_.replay().first_tick()) / length, 0.5F);
                if (place.x - last_x < 2 && mark.kind != playback::MarkKind::win) continue;
                draw_mark(canvas, mark.kind, place);
                last_x = place.x;
            }
            canvas.circle(track.at(share, 0.5F), 8, palette::white);
        });
    }

    bool was_clean_ = app_.broadcast.clean;
    Time last_update_ = app_.now();
    Time clock_;  // It stands during an instant replay, so that nothing is missed.
    playback::ReplayPlayer player_;
    playback::Timeline timeline_;
    std::optional<std::vector<playback::Highlight>> reel_;  // What is left of the highlights, while they play.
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
