// Turns SFML's events into ours. They changed shape in 3.0, and gained the keys' positions in 2.6.
#pragma once

#include <bitset>
#include <vector>

#include <SFML/Config.hpp>

#include "client/window/sdl_gamepads.hpp"

#define GOBBLENET_KEY_POSITIONS (SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6)
#if !GOBBLENET_KEY_POSITIONS && defined(SFML_SYSTEM_LINUX)
#define GOBBLENET_X11_KEYS
#include "client/window/x11_keys.hpp"
#endif

namespace sf {
class Window;
}  // namespace sf

namespace gobblenet::window {

class EventReader {
public:
    std::vector<input::InputEvent> read(sf::Window& window);

    // Each time that the window is made.
    void watch(const sf::Window& window);

    std::string label_of(input::Key key);
    void rumble(const input::Rumble& rumble) const { gamepads_.rumble(rumble); }

private:
    template <typename KeyEvent>
    void key(const KeyEvent& event, bool down);
    void character(char32_t code);
    void pointer(input::InputKind kind, int x, int y, float wheel = 0, bool touch = false);
    void focus(bool gained);
    bool read_one(sf::Window& window);

    SdlGamepads gamepads_;
#ifdef GOBBLENET_X11_KEYS
    X11Keys x11_keys_;
#endif
    std::bitset<input::key_count> keys_down_;
    bool focused_ = true;
    bool in_shortcut_ = false;  // Under a layout without Latin letters, Ctrl+V types a letter too.
    std::vector<input::InputEvent> events_;
};

}  // namespace gobblenet::window
