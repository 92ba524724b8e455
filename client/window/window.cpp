#include "client/window/window.hpp"

#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <thread>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#ifdef SFML_SYSTEM_LINUX
#include <xcb/xcb.h>
#endif

#include "client/view/canvas/embedded.hpp"
#include "client/view/sfml/renderer.hpp"
#include "client/window/sfml_events.hpp"

namespace gobblenet::window {
namespace {

using namespace std::chrono_literals;

constexpr Duration shortest_frame_without_vsync = 16'667us;
// Also where vsync is promised: a driver may be set to ignore it, and a hidden window has none.
constexpr Duration shortest_frame = 3'900us;

// Without a display SFML would abort. Hold the result until there is a window: an X server may reset when its last
// client leaves.
std::shared_ptr<void> require_display() {
#ifdef SFML_SYSTEM_LINUX
    std::shared_ptr<xcb_connection_t> connection(xcb_connect(nullptr, nullptr), xcb_disconnect);
    if (xcb_connection_has_error(connection.get()) == 0) return connection;
    const char* display = std::getenv("DISPLAY");  // NOLINT(concurrency-mt-unsafe): nothing sets variables.
    const std::string cause = display == nullptr
                                  ? "DISPLAY is not set"
                                  : "DISPLAY is \"" + std::string(display) + "\", which cannot be opened";
    throw std::runtime_error("there is no display to open a window on (" + cause +
                             "). To host a game here, use gobblenet-server.");
#else
    return nullptr;
#endif
}

view::Vec comfortable_size() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
#if SFML_VERSION_MAJOR >= 3
    const sf::Vector2f room(desktop.size);
#else
    const sf::Vector2f room(sf::Vector2u(desktop.width, desktop.height));
#endif
    return view::Vec{16, 9} * std::floor(0.8F * std::min(room.x / 16, room.y / 9));
}

}  // namespace

struct Window::Parts {
    void create() {
        const sf::Vector2u size(sf::Vector2f(windowed_size.x, windowed_size.y));
        const sf::String name = sf::String::fromUtf8(title.begin(), title.end());
        sf::Image icon;
        const bool has_icon = icon.loadFromMemory(view::icon_png().data(), view::icon_png().size());
        // SFML tells of missing vsync only in words, and only the first time that it makes a window.
        std::ostringstream complaints;
        std::streambuf* const usual = sf::err().rdbuf(complaints.rdbuf());
#if SFML_VERSION_MAJOR >= 3
        window.create(fullscreen ? sf::VideoMode::getDesktopMode() : sf::VideoMode(size), name,
                      fullscreen ? sf::State::Fullscreen : sf::State::Windowed);
        if (has_icon) window.setIcon(icon);
#else
        window.create(fullscreen ? sf::VideoMode::getDesktopMode() : sf::VideoMode(size.x, size.y), name,
                      fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
        if (has_icon) window.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
#endif
        if (windowed_place && !fullscreen) window.setPosition(*windowed_place);
        events.watch(window);
        window.setVerticalSyncEnabled(true);
        sf::err().rdbuf(usual);
        if (complaints.str().find("vertical sync") != std::string::npos) has_vsync = false;
        if (has_vsync) sf::err() << complaints.str() << std::flush;
    }

    view::Vec windowed_size;
    std::optional<sf::Vector2i> windowed_place;
    bool fullscreen = false;
    bool has_vsync = true;
    std::string title = "Gobblenet";
    Time next_frame;
    sf::RenderWindow window;
    view::Renderer renderer;
    EventReader events;
};

Window::Window(std::optional<view::Vec> size, bool fullscreen) {
    const auto display = require_display();
    parts_ = std::make_unique<Parts>();
    parts_->windowed_size = size ? *size : comfortable_size();
    parts_->fullscreen = fullscreen;
    parts_->create();
}

Window::~Window() = default;

std::vector<input::InputEvent> Window::take_events() {
    return parts_->events.read(parts_->window);
}

view::Vec Window::size() const {
    const sf::Vector2f size(parts_->window.getSize());
    return {size.x, size.y};
}

void Window::show(const view::Canvas& canvas) {
    parts_->renderer.draw(canvas, parts_->window);
    parts_->window.display();
    const Time due = std::max(parts_->next_frame, std::chrono::steady_clock::now());
    std::this_thread::sleep_until(due);
    parts_->next_frame = due + (parts_->has_vsync ? shortest_frame : shortest_frame_without_vsync);
}

std::string Window::label_of(input::Key key) {
    return parts_->events.label_of(key);
}

void Window::rumble(const input::Rumble& rumble) {
    parts_->events.rumble(rumble);
}

void Window::set_title(const std::string& title) {
    parts_->title = title;
    parts_->window.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
}

void Window::set_fullscreen(bool fullscreen) {
    if (fullscreen == parts_->fullscreen) return;
    if (fullscreen) {
        parts_->windowed_size = size();
        parts_->windowed_place = parts_->window.getPosition();
    }
    parts_->fullscreen = fullscreen;
    parts_->create();
}

}  // namespace gobblenet::window
