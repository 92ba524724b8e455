// Immediate-mode widgets. A screen describes its page from scratch in each pass, and a widget's call answers whether
// the pass's one event worked it. There is a pass for each event, in order, and then one without an event to draw.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/audio/audio.hpp"
#include "client/input/input_event.hpp"
#include "client/platform/platform.hpp"
#include "client/screens/ui/gestures.hpp"
#include "client/screens/ui/screen_keyboard.hpp"
#include "client/screens/ui/text_editor.hpp"
#include "client/screens/ui/widget.hpp"
#include "common/maze/geometry.hpp"

namespace gobblenet::screens {

using audio::MenuSound;
using input::Action, input::Bindings;

// What a page keeps between passes.
struct Focus {
    std::string page;
    std::string widget;
    Vec place;            // If the widget goes away, the focus moves to the one nearest to here.
    bool chosen = false;  // Until the player moves it, it follows Ui::prefer_last.
    bool dragging = false;
    bool had_press = false;
    bool system_keyboard = false;  // It is open for the focused field.
    TextEditor editor;
    ScreenKeyboard keyboard;
    Finger finger;
    std::map<std::string, Scroll> scrolls;
};

// What stays the same for every pass of a frame. Pages are laid out in units of which a 16:9 window has 960 by 540,
// and which under a finger are never smaller than a CSS pixel.
struct UiContext {
    Canvas& canvas;  // Only for measuring text.
    const Bindings& bindings;
    Rect window{};
    Rect safe{};  // The part that no notch or system bar covers.
    bool touch = false;
    bool using_pad = false;
    input::PadMake pad_make = input::PadMake::xbox;
    bool hides_addresses = false;
    std::function<std::string(Key)> label_of{};  // As printed on this keyboard.
    std::function<bool(const platform::TextField&)> show_keyboard{};
};

struct ButtonStyle {
    Tone tone = Tone::normal;
    bool enabled = true;
    float size = body_size;
    std::string id{};  // For a button whose label changes, or is not unique on the page.
};

struct FieldStyle {
    std::size_t max_characters = 0;
    std::string placeholder{};
    bool secret = false;
    bool opens_keyboard = false;  // On a touch screen, without waiting for a tap.
};

// A key and a gamepad button that do the same thing.
struct Shortcut {
    Key key = Key::unknown;
    std::optional<PadButton> button{};
};

struct ListRow {
    int index = 0;
    Rect area;
    bool chosen = false;
    bool focused = false;
};

class Ui {
public:
    // The event's position is in the page's units. `active` is false for a page that lies under another.
    Ui(const UiContext& context, Focus& focus, const InputEvent& event, bool active = true);

    // Each pass starts by naming its page. A page that was not there in the last pass starts with a fresh focus.
    void page(std::string_view name);

    // Moves the focus by an event that no widget took, and hands over the page.
    std::vector<Widget> finish();

    // The window's shape, which pages lay themselves out by.
    const Rect& safe() const { return context_.safe; }
    bool is_touch() const { return context_.touch; }
    bool is_narrow() const { return context_.window.height > context_.window.width || safe().width < 560; }
    bool is_short() const { return !is_narrow() && context_.window.height < 480; }
    // A control's height: this, or what a finger needs.
    float target(float height) const { return is_touch() ? std::max(height, touch_target) : height; }

    // What is added between these two scrolls within the area if it reaches lower. Lay it out in the returned area.
    Rect begin_scroll(const Rect& area, const std::string& id);
    void end_scroll(float bottom);
    // The same for the rest of the page, whose height is known.
    Rect scroll_rest(const Rect& area, const std::string& id, float height);

    void text(const Rect& area, std::string line, TextStyle style = plain());
    float paragraph(const Rect& area, std::string_view lines, const TextStyle& style = dim());  // Returns its height.
    float height_of(std::string_view lines, float size, float width) const;
    void panel(const Rect& area, bool raised = false);
    void picture(std::function<void(Canvas&)> paint, std::string description = {});
    float keycap(Vec left_middle, std::string label, Tone tone = Tone::normal);  // Returns its width.
    float keycap_width(std::string_view label) const;

    bool button(const Rect& area, std::string label, const ButtonStyle& style = {});
    bool toggle(const Rect& area, std::string label, bool& on, bool enabled = true);
    bool slider(const Rect& area, std::string label, int& percent);
    // Steps `index` around from 0 to count - 1. `value` is what to show for it.
    bool stepper(const Rect& area, std::string label, std::string value, int& index, int count, bool enabled = true);
    // True when Enter is pressed in it.
    bool field(const Rect& area, std::string label, std::string& text, const FieldStyle& style);
    // A blank button to draw on.
    bool row(const Rect& area, std::string id, Tone tone = Tone::normal, bool enabled = true);
    // A round-ended button that never has the focus. With an icon, its label is not drawn.
    bool chip(const Rect& area, std::string label, std::optional<Icon> icon = {}, Tone tone = Tone::normal);
    // Adds a `row` for each entry that is in view, and has `fill` draw on it.
    void list(const Rect& area, const std::string& id, int count, float row_height,
              const std::function<void(const ListRow&)>& fill);

    // About the widget that was added last.
    void prefer_last();
    bool is_last_focused() const { return widgets_.back().focused; }
    bool is_last_typed_in() const { return is_last_focused() && (focus_.system_keyboard || !is_touch()); }
    void focus_last() { focus_on(widgets_.back()); }

    // The focus goes back to the preferred widget.
    void forget_focus() { focus_.chosen = false; }

    // Each of these takes the event if it answers true.
    bool pressed(const Shortcut& shortcut, bool repeats = false);
    bool back() { return pressed({Key::escape, PadButton::back}); }
    bool clicked(const Rect& area);  // By the mouse button going down, or by a tap.
    bool grabbed(const Rect& area);  // By either pointer going down.
    void take_event() { taken_ = true; }

    // Shows a shortcut on the window's bottom line, where it can also be clicked. On a touch screen it is a chip.
    bool hint(const Shortcut& shortcut, std::string label, bool lit = false);
    bool hint(const Shortcut& shortcut, std::string label, Icon icon);
    // The same, but a touch screen has another way to it and shows nothing.
    bool key_hint(const Shortcut& shortcut, std::string label, bool lit = false);
    // A key and its label at `left_middle`, which it moves on.
    bool hint(Vec& left_middle, const Shortcut& shortcut, std::string label, bool lit = false);
    float hints_top() const { return next_hint_.y - (is_touch() ? touch_target / 2 + 4 : 18); }
    void hide_hints() { hints_hidden_ = true; }  // Those of the bottom line. Their keys still work.
    void select_hint();                          // Only tells what works the focused widget.
    Shortcut shortcut(Action action, std::optional<PadButton> button = {}) const;
    std::string name_of(const Shortcut& shortcut) const;  // Its key or its button, whichever the player is using.

    // The event, or a blank one once it is taken.
    const InputEvent& event() const;
    std::optional<Vec> dragging_finger() const { return active_ ? focus_.finger.dragged_to() : std::nullopt; }
    float drag_in(const Rect& area) const { return area.contains(focus_.finger.landed()) ? focus_.finger.drag() : 0; }
    bool is_taken() const { return taken_; }
    bool is_active() const { return active_; }
    const UiContext& context() const { return context_; }
    std::optional<MenuSound> sound() const { return sound_; }

private:
    Widget& add(Widget widget);
    Rect add_hint(Vec& left_middle, const Shortcut& shortcut, std::string label, bool lit);
    bool is_activated(const Widget& widget);
    int sideways(const Widget& widget);
    Direction arrow() const;
    Vec pointer() const { return {event_.x, event_.y}; }
    void focus_on(const Widget& widget);
    void accept(MenuSound sound);
    bool is_click() const;
    Rect place_chip(float width);
    void move_in_list(const Rect& area, const std::string& id, int count, float pitch);
    void set_scroll_height(float height);
    bool edit(const Widget& field, std::string& text, const FieldStyle& style);
    void open_keyboard(const Widget& field, const std::string& text, const FieldStyle& style);
    bool looks_focused(const Widget& widget) const;
    std::string shown(std::string_view text) const;
    const Widget* widget_to_start_on() const;
    const Widget* widget_to_move_to(const Widget& from) const;

    const UiContext& context_;
    Focus& focus_;
    InputEvent event_;
    bool active_;
    bool tapped_;
    bool taken_ = false;
    bool hints_hidden_ = false;
    std::vector<Widget> widgets_;
    std::string preferred_;
    std::string scroller_;
    Rect scroll_view_;
    Vec next_hint_;
    std::optional<MenuSound> sound_;
};

}  // namespace gobblenet::screens
