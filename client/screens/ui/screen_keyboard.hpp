#pragma once

#include <vector>

#include "client/input/input_event.hpp"
#include "client/screens/ui/widget.hpp"

namespace gobblenet::screens {

// Types into a field for someone with only a gamepad, a mouse or a finger.
class ScreenKeyboard {
public:
    // In the half of the page that the field is not in.
    void open(const view::Rect& field);
    void close() { open_ = false; }
    bool is_open() const { return open_; }

    // What the field should get in place of this event.
    input::InputEvent translate(const input::InputEvent& event);

    void add_widgets(std::vector<Widget>& widgets) const;

private:
    input::InputEvent press_button(input::PadButton button);
    input::InputEvent point(const input::InputEvent& event);
    input::InputEvent type();
    std::string label(int key) const;
    view::Rect key_area(int key) const;

    bool open_ = false;
    bool capitals_ = false;
    int key_ = 0;
    view::Rect area_;
};

}  // namespace gobblenet::screens
