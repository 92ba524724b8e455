// The game as page/main.mjs sees it; page/gobblenet.d.mts describes each call.
#include <algorithm>
#include <optional>

#include <emscripten/bind.h>

#include "client/browser/browser_platform.hpp"
#include "client/browser/description.hpp"
#include "client/browser/page_storage.hpp"
#include "client/browser/web_gl_renderer.hpp"
#include "client/browser/web_socket_link.hpp"
#include "client/screens/app.hpp"
#include "client/screens/launch.hpp"

namespace gobblenet::browser {
namespace {

using emscripten::val;

Time now() {
    return std::chrono::steady_clock::now();
}

platform::Viewport viewport_of(const val& size) {
    const auto number = [&](const char* name) { return size[name].as<float>(); };
    return {.pixels = {number("width"), number("height")},
            .density = number("density"),
            .left = number("left"),
            .top = number("top"),
            .right = number("right"),
            .bottom = number("bottom"),
            .touch = size["touch"].as<bool>()};
}

class Game {
public:
    explicit Game(const val& page)
        : platform_(page), profile_(std::make_unique<PageStorage>(page)), app_(platform_, profile_, {}, now()) {
        set_fullscreen(false);  // A page cannot start that way.
        // Starting WebGL can hold the thread for seconds, which must not count as the server's silence.
        if (!start_graphics()) return;
        screens::open_link(app_, {.room = platform_.parameter("room"),
                                  .name = platform_.parameter("name"),
                                  .as = platform_.parameter("as"),
                                  .view = platform_.parameter("view"),
                                  .standings = platform_.parameter("standings"),
                                  .clock = platform_.parameter("clock"),
                                  .bookmark = platform_.kept_bookmark()});
    }

    void set_viewport(const val& size) { viewport_ = viewport_of(size); }

    void frame(bool draw) {
        const Time time = now();
        platform_.speaker().begin_frame(time);
        const view::Canvas& canvas = app_.frame(platform_.input().take_events(time), viewport_, time);
        if (draw && renderer_) renderer_->draw(canvas);
        platform_.show_title(app_.page_name());
    }

    double pump() {
        const Time time = now();
        Time next = time + std::chrono::seconds(1);
        for (WebSocketLink* link : platform_.links()) next = std::min(next, link->pump(time));
        return std::ceil(std::chrono::duration<double, std::milli>(std::max(next, time) - time).count());
    }

    // A page that is out of sight may be discarded without notice. It says no goodbye, so its seat is held.
    void suspend() {
        profile_.save_settings();
        platform_.input().focus_lost();
    }

    void resume() {
        for (WebSocketLink* link : platform_.links()) link->resumed(now());
    }

    void lose_graphics() { renderer_.reset(); }

    bool start_graphics() {
        if (!renderer_ && WebGlRenderer::open_context()) renderer_.emplace();
        return renderer_.has_value();
    }

    val samples(std::size_t frames) {
        const std::span samples = platform_.speaker().pull(frames);
        return val(emscripten::typed_memory_view(samples.size(), samples.data()));
    }

    void open_file(const std::string& name, const std::string& bytes) { screens::open_file(app_, name, bytes); }
    bool fullscreen() const { return app_.settings().fullscreen; }
    void set_fullscreen(bool fullscreen) { app_.settings().fullscreen = fullscreen; }
    PageInput* input() { return &platform_.input(); }
    val describe() const { return description_of(app_); }

private:
    BrowserPlatform platform_;
    profile::Profile profile_;
    screens::App app_;
    platform::Viewport viewport_;
    std::optional<WebGlRenderer> renderer_;
};

int sample_rate(const Game& /*game*/) {
    return audio::sample_rate;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming,misc-use-anonymous-namespace)
EMSCRIPTEN_BINDINGS(game) {
    emscripten::class_<PageInput>("Input")
        .function("key", &PageInput::key)
        .function("learn_label", &PageInput::learn_label)
        .function("text", &PageInput::text)
        .function("replace_text", &PageInput::replace_text)
        .function("keyboard_hidden", &PageInput::keyboard_hidden)
        .function("pointer", &PageInput::pointer)
        .function("wheel", &PageInput::wheel)
        .function("focus_lost", &PageInput::focus_lost)
        .function("pad", &PageInput::pad);
    emscripten::class_<Game>("Game")
        .constructor<val>()
        .function("set_viewport", &Game::set_viewport)
        .function("frame", &Game::frame)
        .function("pump", &Game::pump)
        .function("suspend", &Game::suspend)
        .function("resume", &Game::resume)
        .function("lose_graphics", &Game::lose_graphics)
        .function("start_graphics", &Game::start_graphics)
        .function("samples", &Game::samples)
        .function("sample_rate", &sample_rate)
        .function("open_file", &Game::open_file)
        .property("fullscreen", &Game::fullscreen, &Game::set_fullscreen)
        .function("input", &Game::input, emscripten::allow_raw_pointers())
        .function("describe", &Game::describe);
}

}  // namespace gobblenet::browser
