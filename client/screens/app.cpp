#include "client/screens/app.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/dialogs.hpp"
#include "client/screens/furniture.hpp"
#include "client/screens/log.hpp"
#include "client/screens/menus.hpp"
#include "client/screens/ui/painter.hpp"
#include "client/view/art/scenery.hpp"
#include "client/view/canvas/motion.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view quit_question = "Quit the game?";
constexpr std::size_t most_toasts = 3;

audio::Volumes volumes_of(const profile::Settings& settings, bool muted) {
    return {static_cast<float>(settings.music_volume) / 100, static_cast<float>(settings.effects_volume) / 100, muted};
}

}  // namespace

void Screen::draw_backdrop(view::Canvas& canvas, const view::Rect& window) {
    view::draw_scenery(canvas, Theme::neon, window, app_.animation_seconds());
}

App::App(profile::Profile& profile, Overrides overrides, Time now, std::function<std::string(input::Key)> label_of_key)
    : profile_(profile),
      overrides_(std::move(overrides)),
      surroundings_{canvas_, profile.settings().bindings, page_area, false, std::move(label_of_key)},
      audio_(volumes_of(profile.settings(), is_muted())),
      started_(now),
      now_(now) {
    screens_.push_back(make_title(*this));
}

App::~App() {
    opening_.clear();
    while (!screens_.empty()) screens_.pop_back();  // Each may refer to those under it.
    profile_.save_settings();
    for (const std::string& problem : profile_.take_problems()) log_error(problem);
}

const view::Canvas& App::frame(std::span<const input::InputEvent> events, view::Vec window_pixels, Time now) {
    frame_seconds_ += (std::chrono::duration<double>(now - std::exchange(now_, now)).count() - frame_seconds_) / 20;
    window_pixels_ = window_pixels;
    saw_activity_ = key_was_taken_ = false;
    restack();
    if (!events.empty() && is_running()) pass({});  // A page that is yet to be drawn needs its focus.
    for (const input::InputEvent& event : events) {
        if (is_running()) handle(event);
    }
    if (is_running()) update();
    if (is_running()) draw();
    return canvas_;
}

std::string App::quit_warning() const {
    std::string warning;
    for (const auto& screen : screens_) warning += screen->quit_warning();
    return warning;
}

void App::close_above(const Screen& screen) {
    for (auto above = screens_.rbegin(); above->get() != &screen; ++above) (*above)->close();
}

void App::request_quit() {
    const auto quit = [this] { screens_.front()->close(); };
    const std::string warning = quit_warning();
    if (warning.empty() || page_name_ == quit_question) {
        quit();
    } else {
        open(make_question(*this, std::string(quit_question), warning, "Quit", quit));
    }
}

void App::toast(std::string text, Tone tone) {
    (tone == Tone::danger ? log_error : log_info)(text);
    if (tone == Tone::danger) play(audio::MenuSound::error);
    std::erase_if(toasts_, [&](const Toast& shown) { return shown.text == text; });
    if (toasts_.size() == most_toasts) toasts_.pop_front();
    const Time ends = now_ + 2500ms + 50ms * std::ssize(text);
    toasts_.push_back({std::move(text), tone, ends});
}

std::string App::name() const {
    return overrides_.name.empty() ? profile_.name() : overrides_.name;
}

void App::set_name(const std::string& name) {
    overrides_.name.clear();
    settings().name = trimmed(name);
}

void App::set_muted(bool muted) {
    overrides_.muted = false;
    settings().muted = muted;
}

float App::animation_seconds() const {
    return profile_.settings().reduced_motion ? 0 : static_cast<float>(std::fmod(seconds(), 3600));
}

void App::handle(const input::InputEvent& event) {
    const input::InputKind kind = event.kind;
    // The key that opens the chat must not type into it.
    if (kind == input::InputKind::text && key_was_taken_ && !event.control) return;
    if (kind == input::InputKind::key_down || kind == input::InputKind::pad_down ||
        kind == input::InputKind::pointer_down) {
        saw_activity_ = true;
        last_activity_ = now_;
        surroundings_.using_pad = kind == input::InputKind::pad_down;
    }
    if (kind == input::InputKind::close) request_quit();
    if (kind == input::InputKind::pad_connected) toast("Gamepad connected.");
    if (kind == input::InputKind::pad_disconnected) toast("Gamepad disconnected.");

    // Swipes are measured in pixels, and pages in their own units.
    joysticks_.handle(event, settings().bindings, screens_.back()->match() != nullptr, now_);
    input::InputEvent on_page = event;
    on_page.x = surroundings_.window.x + event.x / scale_;
    on_page.y = surroundings_.window.y + event.y / scale_;

    const Screen* const top = screens_.back().get();
    const std::string widget = screens_.back()->focus().widget;
    const bool taken = pass(on_page);
    if (taken && is_running()) pass({});  // Gives a new page its focus before the next event.
    key_was_taken_ = kind == input::InputKind::key_down && is_running() &&
                     (screens_.back().get() != top || screens_.back()->focus().widget != widget);
}

// Returns whether the event was taken.
bool App::pass(const input::InputEvent& event) {
    Screen& top = *screens_.back();
    Ui ui(surroundings_, top.focus(), event);
    top.show(ui);
    work_global_keys(ui);
    ui.finish();
    if (const auto sound = ui.sound()) play(*sound);
    const bool taken = ui.is_taken();
    restack();
    return taken;
}

void App::work_global_keys(Ui& ui) {
    if (ui.pressed(ui.shortcut(input::Action::fullscreen))) settings().fullscreen = !settings().fullscreen;
    if (ui.pressed(ui.shortcut(input::Action::statistics))) shows_statistics_ = !shows_statistics_;
    if (ui.pressed(ui.shortcut(input::Action::mute))) {
        set_muted(!is_muted());
        toast(is_muted() ? "Sound off." : "Sound on.");
    }
}

void App::restack() {
    const auto kept = std::ranges::find_if(screens_, &Screen::is_closed) - screens_.begin();
    while (std::ssize(screens_) > kept) screens_.pop_back();
    for (auto& screen : std::exchange(opening_, {})) {
        if (is_running()) screens_.push_back(std::move(screen));
    }
    if (is_running()) fit_window();
}

void App::fit_window() {
    const view::Rect needed =
        window_pixels_.y > window_pixels_.x ? screens_[base_screen()]->portrait_area() : page_area;
    scale_ = std::max(0.05F, std::min(window_pixels_.x / needed.width, window_pixels_.y / needed.height));
    surroundings_.window = view::Rect::around(needed.centre(), window_pixels_ * (1 / scale_));
}

void App::update() {
    for (const auto& screen : screens_) screen->update();
    if (now_ > last_activity_ + 1s) profile_.save_settings();  // Not for every letter of a name.
    for (std::string& problem : profile_.take_problems()) {
        log_error(problem);
        open(make_message(*this, "A problem with your profile", std::move(problem)));
    }
    restack();
    audio_.set_volumes(volumes_of(settings(), is_muted()));
}

// The topmost that is not an overlay.
std::size_t App::base_screen() const {
    std::size_t base = screens_.size() - 1;
    while (screens_[base]->is_overlay()) --base;
    return base;
}

void App::draw() {
    const std::size_t base = base_screen();
    if (match()) {
        audio_.hear(*match());
    } else {
        audio_.hear_menu();
    }
    canvas_.begin(window_pixels_);
    canvas_.scale(scale_);
    canvas_.translate(surroundings_.window.corner() * -1);
    screens_[base]->draw_backdrop(canvas_, surroundings_.window);

    for (std::size_t index = base; index < screens_.size(); ++index) {
        Screen& screen = *screens_[index];
        const bool top = is_on_top(screen);
        Ui ui(surroundings_, screen.focus(), {}, top);
        screen.show(ui);
        page_ = ui.finish();
        if (top && page_name_ != screen.focus().page) {
            page_name_ = screen.focus().page;
            page_since_ = now_;
        }
        const view::Canvas::Scope scope(canvas_);
        if (top && !settings().reduced_motion) {
            canvas_.fade(0.4F +
                         0.6F * view::progress(std::chrono::duration<float>(now_ - page_since_).count(), 0, 0.12F));
        }
        paint_widgets(canvas_, page_, animation_seconds());
    }
    draw_toasts();
}

void App::draw_toasts() {
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.ends < now_; });
    Focus none;
    Ui ui(surroundings_, none, {}, false);
    float top = surroundings_.window.y + 10;
    for (const Toast& toast : toasts_) top += banner(ui, top, toast.text, toast.tone) + 6;
    paint_widgets(canvas_, ui.finish(), 0);
}

}  // namespace gobblenet::screens
