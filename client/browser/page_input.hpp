// Turns what page/input.mjs reports into InputEvents. page/gobblenet.d.mts describes the arguments.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/input/gamepads.hpp"

namespace gobblenet::browser {

class PageInput {
public:
    bool key(const std::string& code, bool down, bool repeat, bool shift, bool control);
    void learn_label(const std::string& code, const std::string& label);
    void text(const std::string& text, bool pasted);
    void replace_text(const std::string& text);
    void keyboard_hidden();
    void pointer(const std::string& type, float x, float y, bool touch);
    void wheel(float notches, float x, float y);
    void focus_lost();
    void pad(int index, bool connected, unsigned vendor, unsigned buttons, float x, float y);

    std::vector<input::InputEvent> take_events(Time now);

    // A page on plain HTTP cannot ask for the keyboard's layout, so a key's label is learnt when it is pressed.
    std::string label_of(input::Key key) const;

private:
    std::vector<input::InputEvent> events_;
    std::map<input::Key, std::string> labels_;
    input::Gamepads gamepads_;
    std::array<std::optional<unsigned>, input::max_pads> pad_buttons_;  // Empty while unplugged.
};

}  // namespace gobblenet::browser
