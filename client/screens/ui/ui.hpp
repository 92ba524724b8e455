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
#include "client/screens/ui/screen_keyboard.hpp"
#include "client/screens/ui/text_editor.hpp"
#include "client/screens/ui/widget.hpp"
#include "common/maze/geometry.hpp"

namespace gobblenet::screens {

// Pages are laid out in this area, which is scaled to fit the window and centred in it.
inline constexpr view::Rect page_area{0, 0, 960, 540};

// What a page keeps between passes.
struct Focus {
    std::string page;
    std::string widget;
    view::Vec place;      // If the widget goes away, the focus moves to the one nearest to here.
    bool chosen = false;  // Until the player moves it, it follows Ui::prefer_last.
    bool dragging = false;
    bool had_press = false;
    TextEditor editor;
    ScreenKeyboard keyboard;
    std::map<std::string, int> first_rows;
};

// What stays the same for every pass of a frame.
struct Surroundings {
    view::Canvas& canvas;  // Only for measuring text.
    const input::Bindings& bindings;
    view::Rect window;  // In the page's units.
    bool using_pad = false;
    std::function<std::string(input::Key)> label_of{};  // As printed on this keyboard.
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
};

// A key and a gamepad button that do the same thing.
struct Shortcut {
    input::Key key = input::Key::unknown;
    std::optional<input::PadButton> button{};
};

struct ListRow {
    int index = 0;
    view::Rect area;
    bool chosen = false;
    bool focused = false;
};

class Ui {
public:
    // The event's position is in the page's units. `active` is false for a page that lies under another.
    Ui(const Surroundings& surroundings, Focus& focus, const input::InputEvent& event, bool active = true);

    // Each pass starts by naming its page. A page that was not there in the last pass starts with a fresh focus.
    void page(std::string_view name);

    // Moves the focus by an event that no widget took, and hands over the page.
    std::vector<Widget> finish();

    void text(const view::Rect& area, std::string line, view::TextStyle style = plain());
    float paragraph(const view::Rect& area, std::string_view lines,
                    const view::TextStyle& style = dim());  // Returns its height.
    float height_of(std::string_view lines, float size, float width) const;
    void panel(const view::Rect& area, bool raised = false);
    void picture(std::function<void(view::Canvas&)> paint);
    float keycap(view::Vec left_middle, std::string label, Tone tone = Tone::normal);  // Returns its width.
    float keycap_width(std::string_view label) const;

    bool button(const view::Rect& area, std::string label, const ButtonStyle& style = {});
    bool toggle(const view::Rect& area, std::string label, bool& on, bool enabled = true);
    bool slider(const view::Rect& area, std::string label, int& percent);
    // Steps `index` around from 0 to count - 1. `value` is what to show for it.
    bool stepper(const view::Rect& area, std::string label, std::string value, int& index, int count,
                 bool enabled = true);
    // True when Enter is pressed in it.
    bool field(const view::Rect& area, std::string label, std::string& text, const FieldStyle& style);
    // A blank button to draw on.
    bool row(const view::Rect& area, std::string id, Tone tone = Tone::normal, bool enabled = true);
    // The rows that are in view, each already added as a `row`.
    std::vector<ListRow> list(const view::Rect& area, const std::string& id, int count, float row_height);

    // About the widget that was added last.
    void prefer_last();
    bool is_last_focused() const { return widgets_.back().focused; }
    void focus_last() { focus_on(widgets_.back()); }

    // The focus goes back to the preferred widget.
    void forget_focus() { focus_.chosen = false; }

    // Each of these takes the event if it answers true.
    bool pressed(const Shortcut& shortcut, bool repeats = false);
    bool back() { return pressed({input::Key::escape, input::PadButton::back}); }
    bool clicked(const view::Rect& area);
    void take_event() { taken_ = true; }

    // Shows a shortcut on the window's bottom line, where it can also be clicked.
    bool hint(const Shortcut& shortcut, std::string label, bool lit = false);
    // The same at `left_middle`, which it moves on.
    bool hint(view::Vec& left_middle, const Shortcut& shortcut, std::string label, bool lit = false);
    void hide_hints() { hints_hidden_ = true; }  // Those of the bottom line. Their keys still work.
    void select_hint();                          // Only tells what works the focused widget.
    Shortcut shortcut(input::Action action, std::optional<input::PadButton> button = {}) const;
    std::string name_of(const Shortcut& shortcut) const;  // Its key or its button, whichever the player is using.

    // The event, or a blank one once it is taken.
    const input::InputEvent& event() const;
    bool is_taken() const { return taken_; }
    bool is_active() const { return active_; }
    const Surroundings& surroundings() const { return surroundings_; }
    std::optional<audio::MenuSound> sound() const { return sound_; }

private:
    Widget& add(Widget widget);
    view::Rect add_hint(view::Vec& left_middle, const Shortcut& shortcut, std::string label, bool lit);
    bool is_activated(const Widget& widget);
    int sideways(const Widget& widget);
    Direction arrow() const;
    view::Vec pointer() const { return {event_.x, event_.y}; }
    void focus_on(const Widget& widget);
    void accept(audio::MenuSound sound);
    int scroll(const view::Rect& area, const std::string& id, int count, int in_view);
    const Widget* widget_to_start_on() const;
    const Widget* widget_to_move_to(const Widget& from) const;

    const Surroundings& surroundings_;
    Focus& focus_;
    input::InputEvent event_;
    bool active_;
    bool taken_ = false;
    bool hints_hidden_ = false;
    std::vector<Widget> widgets_;
    std::string preferred_;
    view::Vec next_hint_;
    std::optional<audio::MenuSound> sound_;
};

}  // namespace gobblenet::screens
