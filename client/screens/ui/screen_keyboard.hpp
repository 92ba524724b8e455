#pragma once

#include <vector>

#include "client/input/input_event.hpp"
#include "client/screens/ui/widget.hpp"

namespace gobblenet::screens {

using input::InputEvent, input::InputKind, input::Key, input::PadButton;

// Types into a field for someone with only a gamepad, a mouse or a finger.
class ScreenKeyboard {
public:
    // In the half of the page that the field is not in.
    void open(const Rect& field, Rect page);
    void close() { open_ = false; }
    bool is_open() const { return open_; }

    // What the field should get in place of this event.
    InputEvent translate(const InputEvent& event);

    void add_widgets(std::vector<Widget>& widgets) const;

private:
    InputEvent press_button(PadButton button);
    InputEvent point(const InputEvent& event);
    InputEvent type();
    std::string label(int key) const;
    Rect key_area(int key) const;

    bool open_ = false;
    bool capitals_ = false;
    int key_ = 0;
    Rect area_;
};

}  // namespace gobblenet::screens
