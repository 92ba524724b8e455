// The game's window, on SFML 2.5 to 3.x.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/input/gamepads.hpp"
#include "client/view/canvas/canvas.hpp"
#include "client/view/canvas/plane.hpp"

namespace gobblenet::window {

class Window {
public:
    // Without a size it takes most of the desktop. Throws std::runtime_error if there is no display.
    Window(std::optional<view::Vec> size, bool fullscreen);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    std::vector<input::InputEvent> take_events();
    view::Vec size() const;

    // Then waits for the display, or for the frame's share of a second if the display will not say when.
    void show(const view::Canvas& canvas);

    std::string label_of(input::Key key);  // What this keyboard has printed on the key at that place.
    void rumble(const input::Rumble& rumble);

    void set_title(const std::string& title);
    void set_fullscreen(bool fullscreen);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::window
