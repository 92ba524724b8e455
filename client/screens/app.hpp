// The game without its window: events and the time go in, and a drawing comes out.
#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "client/audio/audio.hpp"
#include "client/input/joysticks.hpp"
#include "client/platform/platform.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/connection/game_plan.hpp"
#include "client/screens/screen.hpp"
#include "client/screens/solo/dropped_maze.hpp"

namespace gobblenet::screens {

// From the command line. They last for this run, or until the player changes them, and are not saved.
struct Overrides {
    std::string name{};
    bool muted = false;
};

// How matches are shown to an audience. It lasts for this run.
struct Broadcast {
    bool clean = false;  // A spectator's screen has no hints, toasts, chat or addresses.
    bool standings = true;
    bool clock = true;
};

class App {
public:
    // It starts on the title screen.
    App(platform::Platform& platform, profile::Profile& profile, Overrides overrides, Time now);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    // Handles the events in order, so that they reach the session before this frame of the match is taken.
    const Canvas& frame(std::span<const InputEvent> events, const platform::Viewport& viewport, Time now);

    bool is_running() const { return !screens_.empty(); }
    const std::string& page_name() const { return page_name_; }
    const std::vector<Widget>& page() const { return page_; }  // The top screen's, as last drawn.
    Rect to_pixels(const Rect& area) const;                    // Of a widget.
    const Frame* match() const { return screens_[base_screen()]->match(); }
    std::string quit_warning() const;

    // The rest is for screens.
    void open(std::unique_ptr<Screen> screen) { opening_.push_back(std::move(screen)); }  // Once this pass is over.
    void close_to_title() { close_above(*screens_.front()); }
    void close_above(const Screen& screen);
    bool is_on_top(const Screen& screen) const { return screens_.back().get() == &screen; }
    void request_quit();

    // For work on the disk. It runs when the pass or update is over, so that no session is locked.
    void defer(std::function<void()> work) { deferred_.push_back(std::move(work)); }
    void log_info(std::string line);
    void log_error(std::string line);

    // A line that shows for a few seconds, over whatever screen. It is logged too.
    void toast(std::string text, Tone tone = Tone::normal);
    void play(MenuSound sound) { audio_.play(sound); }

    platform::Platform& platform() { return platform_; }
    platform::LocalServices* local_services() { return platform_.local_services(); }
    platform::WebPage* web_page() { return platform_.web_page(); }
    void keep_bookmark(const platform::Bookmark& bookmark);  // If there is a page.

    profile::Profile& profile() { return profile_; }
    profile::Settings& settings() { return profile_.settings(); }
    const profile::Settings& settings() const { return profile_.settings(); }
    input::Joysticks& joysticks() { return joysticks_; }

    std::string name() const;
    void set_name(const std::string& name);
    void override_name(std::string name) { overrides_.name = std::move(name); }
    bool is_muted() const { return overrides_.muted || profile_.settings().muted; }
    void set_muted(bool muted);

    Time now() const { return now_; }
    double seconds() const { return std::chrono::duration<double>(now_ - started_).count(); }
    float animation_seconds() const;  // Stands still if motion is reduced.
    int frames_per_second() const { return static_cast<int>(std::lround(1 / frame_seconds_)); }
    bool saw_activity() const { return saw_activity_; }  // A key, button or click in this frame.
    Duration time_untouched() const { return now_ - std::max(last_activity_, page_since_); }  // On this page.
    float density() const { return viewport_.density; }
    bool shows_statistics() const { return shows_statistics_; }

    bool failed = false;  // What the command line asked for did not come about.
    HomeServer home_server;
    Broadcast broadcast;
    DroppedMaze dropped_maze;

private:
    struct Toast {
        std::string text;
        Tone tone;
        Time ends;
    };

    void handle(const InputEvent& event);
    bool pass(const InputEvent& event);
    void work_global_keys(Ui& ui);
    void restack();
    void run_deferred();
    void fit(const platform::Viewport& viewport);
    void steer(InputEvent event);
    std::size_t base_screen() const;
    void update(float seconds);
    void draw();
    void draw_toasts();

    platform::Platform& platform_;
    profile::Profile& profile_;
    Overrides overrides_;
    Canvas canvas_;
    UiContext context_;
    audio::Audio audio_;
    input::Joysticks joysticks_;
    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<std::unique_ptr<Screen>> opening_;
    std::deque<Toast> toasts_;
    std::vector<Widget> page_;
    std::string page_name_;
    std::vector<std::function<void()>> deferred_;
    std::optional<platform::Bookmark> bookmark_;
    platform::Viewport viewport_;
    float scale_ = 1;
    double frame_seconds_ = 1.0 / 60;
    Time started_;
    Time now_;
    Time page_since_;
    Time last_activity_;
    bool saw_activity_ = false;
    bool shows_statistics_ = false;
    bool key_was_taken_ = false;
    bool keyboard_is_up_ = false;
};

}  // namespace gobblenet::screens
