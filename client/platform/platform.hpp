// All that the screens ask of the machine they run on. client/desktop fills it, and so does client/browser. Every call
// comes on the thread that calls App::frame, and none waits for the network.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "client/audio/speaker.hpp"
#include "client/input/gamepads.hpp"
#include "client/platform/local_services.hpp"
#include "client/platform/server_link.hpp"
#include "client/platform/web_page.hpp"
#include "client/view/canvas/plane.hpp"

namespace gobblenet::platform {

// What the game is drawn on. Pointer events are in its pixels too.
struct Viewport {
    view::Vec pixels;
    float density = 1;  // Pixels to a CSS pixel.
    // The pixels that a notch or a system bar takes at each edge. Backdrops go under them, and nothing else.
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
    bool touch = false;  // A finger is the main pointer: targets are larger, and hints name no keys.
};

// A field that the player has tapped.
struct TextField {
    std::string label;
    std::string text;
    std::size_t max_characters = 0;
    bool secret = false;
};

enum class Severity : std::uint8_t { info, error };

class Platform {
public:
    virtual ~Platform() = default;

    // Exactly one of these two is not null, and the menus leave out what the other would give.
    virtual LocalServices* local_services() { return nullptr; }
    virtual WebPage* web_page() { return nullptr; }

    // Returns at once. Every failure shows in the session's status.
    virtual std::unique_ptr<ServerLink> connect(const HostAndPort& server,
                                                const session::SessionSettings& settings) = 0;

    virtual audio::Speaker& speaker() = 0;

    // These return a sentence that says where it went. They throw std::runtime_error. A maze's name is anyone's text.
    virtual std::string save_maze(const std::string& name, std::string_view text) = 0;
    virtual std::string save_replay(const std::string& file_name, std::string_view bytes) = 0;

    // To the clipboard. What is pasted comes as an InputKind::text.
    virtual void copy(const std::string& text) = 0;

    // False if the system has no keyboard to show, and the game then draws its own. Otherwise each edit comes as an
    // InputKind::text_replaced, the keyboard's Enter as Key::enter, and its going away as InputKind::keyboard_hidden.
    // It is called in the frame that handles the tap.
    virtual bool show_keyboard(const TextField& /*field*/) { return false; }
    virtual void hide_keyboard() {}

    // What this keyboard has printed on the key at that place.
    virtual std::string label_of(input::Key key) const { return std::string(input::key_name(key)); }

    virtual void rumble(const input::Rumble& /*rumble*/) {}

    // Whether Settings::fullscreen can be honoured.
    virtual bool has_fullscreen() const { return true; }

    virtual void log(Severity severity, std::string_view line) = 0;
};

}  // namespace gobblenet::platform
