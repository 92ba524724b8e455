// Turns SFML's events into ours. They changed shape in 3.0, and gained the keys' positions in 2.6.
#pragma once

#include <bitset>
#include <vector>

#include "client/input/gamepads.hpp"

namespace sf {
class Window;
}  // namespace sf

namespace gobblenet::window {

class EventReader {
public:
    EventReader();

    std::vector<input::InputEvent> read(sf::Window& window);

    // A window that is closed says nothing of the keys that were down.
    void forget_window();

private:
    template <typename KeyEvent>
    void key(const KeyEvent& event, bool down);
    void character(char32_t code);
    void pointer(input::InputKind kind, int x, int y, float wheel = 0, bool touch = false);
    void focus(bool gained);
    void pad_connected(unsigned pad);
    void pad_moved(unsigned pad, int axis, float position);
    void pad_pushed(unsigned pad, unsigned button, bool down);
    bool read_one(sf::Window& window);

    input::Gamepads gamepads_;
    std::bitset<input::key_count> keys_down_;
    bool focused_ = true;
    std::vector<input::InputEvent> events_;
};

}  // namespace gobblenet::window
