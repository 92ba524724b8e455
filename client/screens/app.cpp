#include "client/screens/app.hpp"

#include <algorithm>
#include <utility>

#include "client/screens/components/decorations.hpp"
#include "client/screens/components/dialogs.hpp"
#include "client/screens/menus/menus.hpp"
#include "client/screens/ui/painter.hpp"
#include "client/view/art/scenery.hpp"
#include "client/view/canvas/motion.hpp"
#include "common/text/player_text.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view quit_question = "Quit the game?";
constexpr std::size_t most_toasts = 3;
constexpr float smallest_title = 19;

audio::Volumes volumes_of(const profile::Settings& settings, bool muted) {
    return {static_cast<float>(settings.music_volume) / 100, static_cast<float>(settings.effects_volume) / 100, muted};
}

}  // namespace

void Screen::draw_backdrop(Canvas& canvas, const Rect& window) {
    view::draw_scenery(canvas, Theme::neon, window, app_.animation_seconds());
}

App::App(platform::Platform& platform, profile::Profile& profile, Overrides overrides, Time now)
    : platform_(platform),
      profile_(profile),
      overrides_(std::move(overrides)),
      context_{.canvas = canvas_,
               .bindings = profile.settings().bindings,
               .label_of = [this](Key key) { return platform_.label_of(key); },
               .show_keyboard = [this](const auto& field) { return keyboard_is_up_ = platform_.show_keyboard(field); }},
      audio_(platform.speaker(), volumes_of(profile.settings(), is_muted())),
      started_(now),
      now_(now) {
    screens_.push_back(make_title(*this));
}

App::~App() {
    opening_.clear();
    while (!screens_.empty()) screens_.pop_back();  // Each may refer to those under it.
    profile_.save_settings();
    for (std::string& problem : profile_.take_problems()) log_error(std::move(problem));
    run_deferred();
}

const Canvas& App::frame(std::span<const InputEvent> events, const platform::Viewport& viewport, Time now) {
    const std::chrono::duration<float> elapsed = now - std::exchange(now_, now);
    frame_seconds_ += (elapsed.count() - frame_seconds_) / 20;
    fit(viewport);
    saw_activity_ = key_was_taken_ = false;
    restack();
    if (!events.empty() && is_running()) pass({});  // A page that is yet to be drawn needs its focus.
    for (const InputEvent& event : events) {
        if (is_running()) handle(event);
    }
    if (is_running()) update(elapsed.count());
    if (is_running()) draw();
    run_deferred();
    return canvas_;
}

Rect App::to_pixels(const Rect& area) const {
    return {area.x * scale_, area.y * scale_, area.width * scale_, area.height * scale_};
}

void App::log_info(std::string line) {
    defer([this, line = std::move(line)] { platform_.log(platform::Severity::info, line); });
}

void App::log_error(std::string line) {
    defer([this, line = std::move(line)] { platform_.log(platform::Severity::error, line); });
}

void App::keep_bookmark(const platform::Bookmark& bookmark) {
    if (web_page() != nullptr && std::exchange(bookmark_, bookmark) != bookmark) web_page()->keep(bookmark);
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
    tone == Tone::danger ? log_error(text) : log_info(text);
    if (tone == Tone::danger) play(MenuSound::error);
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

void App::handle(const InputEvent& event) {
    const InputKind kind = event.kind;
    // The key that opens the chat must not type into it.
    if (kind == InputKind::text && key_was_taken_ && !event.control) return;
    if (kind == InputKind::key_down || kind == InputKind::pad_down || kind == InputKind::pointer_down) {
        saw_activity_ = true;
        last_activity_ = now_;
        context_.using_pad = kind == InputKind::pad_down;
        context_.pad_make = event.make;
    }
    if (kind == InputKind::pointer_move && event.touch) saw_activity_ = true;  // A thumb that steers never lifts.
    if (kind == InputKind::close) request_quit();
    if (kind == InputKind::pad_connected) toast("Gamepad connected.");
    if (kind == InputKind::pad_disconnected) toast("Gamepad disconnected.");

    steer(event);
    InputEvent on_page = event;
    on_page.x /= scale_;
    on_page.y /= scale_;

    const Screen* const top = screens_.back().get();
    const std::string widget = screens_.back()->focus().widget;
    const bool taken = pass(on_page);
    if (taken && kind == InputKind::pointer_down) joysticks_.cancel_swipe();
    if (taken && is_running()) pass({});  // Gives a new page its focus before the next event.
    key_was_taken_ = kind == InputKind::key_down && is_running() &&
                     (screens_.back().get() != top || screens_.back()->focus().widget != widget);
}

// Returns whether the event was taken.
bool App::pass(const InputEvent& event) {
    Screen& top = *screens_.back();
    Ui ui(context_, top.focus(), event);
    top.show(ui);
    work_global_keys(ui);
    ui.finish();
    if (const auto sound = ui.sound()) play(*sound);
    const bool taken = ui.is_taken();
    restack();
    return taken;
}

void App::work_global_keys(Ui& ui) {
    if (ui.pressed(ui.shortcut(Action::fullscreen))) settings().fullscreen = !settings().fullscreen;
    if (ui.pressed(ui.shortcut(Action::statistics))) shows_statistics_ = !shows_statistics_;
    if (ui.pressed(ui.shortcut(Action::mute))) {
        set_muted(!is_muted());
        toast(is_muted() ? "Sound off." : "Sound on.");
    }
}

void App::restack() {
    run_deferred();
    const auto kept = std::ranges::find_if(screens_, &Screen::is_closed) - screens_.begin();
    while (std::ssize(screens_) > kept) screens_.pop_back();
    for (auto& screen : std::exchange(opening_, {})) {
        if (is_running()) screens_.push_back(std::move(screen));
    }
}

void App::run_deferred() {
    while (!deferred_.empty()) {
        for (const auto& work : std::exchange(deferred_, {})) work();
    }
}

void App::fit(const platform::Viewport& viewport) {
    viewport_ = viewport;
    const Vec pixels = viewport.pixels;
    const Vec least = pixels.y > pixels.x ? Vec{420, 740} : Vec{960, 540};
    scale_ = std::max(viewport.touch ? viewport.density : 0.05F, std::min(pixels.x / least.x, pixels.y / least.y));
    context_.window = {0, 0, pixels.x / scale_, pixels.y / scale_};
    context_.safe = {viewport.left / scale_, viewport.top / scale_,
                     (pixels.x - viewport.left - viewport.right) / scale_,
                     (pixels.y - viewport.top - viewport.bottom) / scale_};
    context_.touch = viewport.touch;
}

// Swipes are measured in CSS pixels, however large the page is drawn.
void App::steer(InputEvent event) {
    event.x /= viewport_.density;
    event.y /= viewport_.density;
    joysticks_.handle(event, settings().bindings, screens_.back()->match() != nullptr, now_);
}

void App::update(float seconds) {
    for (const auto& screen : screens_) screen->update();
    Focus& focus = screens_.back()->focus();
    for (auto& [id, scroll] : focus.scrolls) scroll.advance(seconds, focus.finger.is_down());
    if (!focus.system_keyboard && std::exchange(keyboard_is_up_, false)) platform_.hide_keyboard();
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
    context_.hides_addresses = settings().streamer_mode;
    canvas_.begin(viewport_.pixels);
    canvas_.scale(scale_);
    screens_[base]->draw_backdrop(canvas_, context_.window);

    const bool is_clean = broadcast.clean && match() != nullptr && match()->own_seats.empty();
    for (std::size_t index = base; index < screens_.size(); ++index) {
        Screen& screen = *screens_[index];
        const bool top = is_on_top(screen);
        Ui ui(context_, screen.focus(), {}, top);
        screen.show(ui);
        page_ = ui.finish();
        if (top && page_name_ != screen.focus().page) {
            page_name_ = screen.focus().page;
            page_since_ = now_;
        }
        const Canvas::Scope scope(canvas_);
        if (top && !settings().reduced_motion) {
            canvas_.fade(0.4F +
                         0.6F * view::progress(std::chrono::duration<float>(now_ - page_since_).count(), 0, 0.12F));
        }
        if (!is_clean || index != base) paint_widgets(canvas_, page_, animation_seconds());
    }
    if (!is_clean && !screens_[base]->is_clean_feed()) draw_toasts();
}

void App::draw_toasts() {
    std::erase_if(toasts_, [&](const Toast& toast) { return toast.ends < now_; });
    Focus none;
    Ui ui(context_, none, {}, false);
    const float top = context_.safe.y + (context_.touch ? 56.F : 10.F);
    float bottom = top;
    for (const Toast& toast : toasts_) bottom += banner(ui, bottom, toast.text, toast.tone) + 6;
    const Canvas::Scope scope(canvas_);
    const auto is_covered = [&](const Rect& area) { return area.y < bottom && area.bottom() > top; };
    const auto is_covered_title = [&](const Widget& widget) {
        return widget.kind == WidgetKind::text && widget.style.size >= smallest_title && is_covered(widget.area);
    };
    if (std::ranges::any_of(screens_[base_screen()]->own_characters(), is_covered) ||
        std::ranges::any_of(page_, is_covered_title)) {
        canvas_.translate({0, context_.safe.bottom() - (context_.touch ? 56.F : 0.F) - bottom});
    }
    paint_widgets(canvas_, ui.finish(), 0);
}

}  // namespace gobblenet::screens
