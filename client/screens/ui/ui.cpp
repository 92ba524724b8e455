// Ui's events and focus. Its widgets are in ui_widgets.cpp, and what scrolls in ui_scrolling.cpp.
#include "client/screens/ui/ui.hpp"

#include <algorithm>
#include <limits>

namespace gobblenet::screens {
namespace {

constexpr float unreachable = std::numeric_limits<float>::max();

// The widget that can take the focus at the least cost, or null.
const Widget* cheapest(const std::vector<Widget>& widgets, const std::function<float(const Widget&)>& cost_of) {
    const Widget* best = nullptr;
    float least = unreachable;
    for (const Widget& widget : widgets) {
        const float cost = widget.takes_focus() ? cost_of(widget) : unreachable;
        if (cost >= least) continue;
        least = cost;
        best = &widget;
    }
    return best;
}

Rect transposed(const Rect& area) {
    return {area.y, area.x, area.height, area.width};
}

// What is in line comes before what is near.
float cost_of_move(Rect from, Rect to, Direction direction) {
    if (is_horizontal(direction)) {
        from = transposed(from);
        to = transposed(to);
    }
    const float ahead = step_x(direction) + step_y(direction) > 0 ? to.y - from.bottom() : from.y - to.bottom();
    const float aside = std::max({0.F, to.x - from.right() + 1, from.x - to.right() + 1});
    const float cost = ahead + (aside > 0 ? 1'000 + aside * 2 : 0);
    return ahead > -1 ? cost + std::abs(to.x - from.x) / 100 : unreachable;
}

}  // namespace

Ui::Ui(const UiContext& context, Focus& focus, const InputEvent& event, bool active)
    : context_(context),
      focus_(focus),
      event_(focus.keyboard.is_open() ? focus.keyboard.translate(event) : event),
      active_(active),
      tapped_(focus.finger.follow(event_)),
      next_hint_(context.safe.at(0, 1) + (context.touch ? Vec{6, -touch_target / 2 - 4} : Vec{16, -18})) {
    if (event_.kind == InputKind::pointer_up || event_.kind == InputKind::pointer_cancel) focus_.dragging = false;
    if (tapped_ || event_.kind == InputKind::keyboard_hidden) focus_.system_keyboard = false;
}

void Ui::page(std::string_view name) {
    if (focus_.page != name) {
        focus_ = {};
        focus_.page = name;
        take_event();  // It was meant for the page that the player was looking at.
    }
    // So are the repeats of a key that has been down since then, such as one that was steering.
    if (event_.repeat && !focus_.had_press) take_event();
    focus_.had_press |=
        event().kind == InputKind::pad_down || (event().kind == InputKind::key_down && !focus_.system_keyboard);
}

std::vector<Widget> Ui::finish() {
    const auto current = std::ranges::find_if(
        widgets_, [&](const Widget& widget) { return widget.takes_focus() && widget.id == focus_.widget; });
    if (current == widgets_.end() || (!focus_.chosen && !preferred_.empty() && preferred_ != focus_.widget)) {
        const bool chosen = focus_.chosen;
        if (const Widget* start = widget_to_start_on()) focus_on(*start);
        focus_.chosen = chosen;
    } else if (const Widget* next = widget_to_move_to(*current)) {
        focus_on(*next);
        if (next->clip) focus_.scrolls[next->scroller].reveal(next->area, *next->clip);
        accept(MenuSound::move);
    }
    for (Widget& widget : widgets_) widget.focused = active_ && looks_focused(widget);
    if (focus_.keyboard.is_open()) focus_.keyboard.add_widgets(widgets_);
    return std::move(widgets_);
}

// A finger needs no cursor, so only what it is on lights up, and the page's main button.
bool Ui::looks_focused(const Widget& widget) const {
    const bool has_focus = widget.takes_focus() && widget.id == focus_.widget;
    const bool held = focus_.finger.is_resting() && widget.contains(focus_.finger.landed());
    if (widget.kind == WidgetKind::chip) return held;
    if (!is_touch() || focus_.had_press || context_.using_pad) return has_focus;
    if (widget.kind == WidgetKind::field) return has_focus && (focus_.system_keyboard || focus_.keyboard.is_open());
    return widget.takes_focus() && (held || widget.tone == Tone::primary);
}

void Ui::prefer_last() {
    if (widgets_.back().takes_focus()) preferred_ = widgets_.back().id;
}

bool Ui::pressed(const Shortcut& shortcut, bool repeats) {
    const bool by_key = shortcut.key != Key::unknown && event().is_key(shortcut.key);
    const bool by_button = shortcut.button && event().is_button(*shortcut.button);
    if ((!by_key && !by_button) || (event_.repeat && !repeats)) return false;
    if (shortcut.key == Key::escape) sound_ = MenuSound::back;
    take_event();
    return true;
}

bool Ui::clicked(const Rect& area) {
    if (!is_click() || !area.contains(pointer()) || (!scroller_.empty() && !scroll_view_.contains(pointer())))
        return false;
    take_event();
    return true;
}

bool Ui::grabbed(const Rect& area) {
    if (event().kind != InputKind::pointer_down || !area.contains(pointer())) return false;
    take_event();
    return true;
}

bool Ui::is_click() const {
    return !taken_ && (event_.touch ? tapped_ : event_.kind == InputKind::pointer_down);
}

Shortcut Ui::shortcut(Action action, std::optional<PadButton> button) const {
    return {context_.bindings.key_for(action), button};
}

const InputEvent& Ui::event() const {
    static const InputEvent nothing;
    return taken_ ? nothing : event_;
}

Widget& Ui::add(Widget widget) {
    if (widget.id.empty()) widget.id = widget.label;
    if (!scroller_.empty() && focus_.scrolls[scroller_].range() > 0) {
        widget.scroller = scroller_;
        widget.clip = slice_of(scroll_view_.shifted({-12, 0}), 0, scroll_view_.width + 24);  // Room for a glow.
    }
    if (widget.takes_focus() && widget.id != focus_.widget && widget.contains(pointer())) {
        // Brushing the mouse must not take the caret from someone who is typing.
        const bool typing = focus_.editor.is_in_use() || widget.kind == WidgetKind::field;
        const bool hovered = event().kind == InputKind::pointer_move && !event_.touch && !typing && !focus_.dragging;

        if (hovered || is_click()) focus_on(widget);
        if (hovered) sound_ = MenuSound::move;
    }
    widget.focused = active_ && widget.takes_focus() && widget.id == focus_.widget;
    return widgets_.emplace_back(std::move(widget));
}

bool Ui::is_activated(const Widget& widget) {
    if (!widget.focused) return false;
    if (!pressed({Key::enter, PadButton::accept}) && !pressed({Key::space}) && !clicked(widget.area)) return false;
    focus_.chosen = true;
    accept(MenuSound::confirm);
    return true;
}

int Ui::sideways(const Widget& widget) {
    const int step = widget.focused ? step_x(arrow()) : 0;
    if (step != 0) accept(MenuSound::move);
    return step;
}

Direction Ui::arrow() const {
    constexpr std::array keys{Key::up, Key::left, Key::down, Key::right};
    for (std::size_t way = 0; way < keys.size(); ++way) {
        if (event().is_key(keys[way]) || event().is_button(static_cast<PadButton>(way))) return all_directions[way];
    }
    return Direction::none;
}

void Ui::focus_on(const Widget& widget) {
    focus_.chosen = true;
    if (focus_.widget == widget.id) return;
    focus_.widget = widget.id;
    focus_.place = widget.area.centre();
    focus_.editor = {};
    focus_.keyboard.close();
    focus_.system_keyboard = false;
    if (widget.kind == WidgetKind::field) focus_.editor.select_all();
}

void Ui::accept(MenuSound sound) {
    sound_ = sound;
    take_event();
}

const Widget* Ui::widget_to_start_on() const {
    return cheapest(widgets_, [&](const Widget& widget) {
        if (focus_.chosen) return (widget.area.centre() - focus_.place).length();
        return widget.id == preferred_ ? 0.F : 1.F;
    });
}

// Up and down go on from the end of a column as Tab does, since sliders and steppers keep left and right to themselves.
const Widget* Ui::widget_to_move_to(const Widget& from) const {
    const Direction direction = arrow();
    if (direction != Direction::none) {
        const Widget* ahead =
            cheapest(widgets_, [&](const Widget& to) { return cost_of_move(from.area, to.area, direction); });
        if (ahead || is_horizontal(direction)) return ahead;
    }
    const bool tab = event().is_key(Key::tab);
    const bool backwards =
        direction == Direction::up || (tab && event().shift) || event().is_button(PadButton::previous);
    if (!backwards && direction == Direction::none && !tab && !event().is_button(PadButton::next)) return nullptr;
    return cheapest(widgets_, [&](const Widget& to) {
        const auto steps = backwards ? &from - &to : &to - &from;
        return static_cast<float>(steps > 0 ? steps : steps + std::ssize(widgets_));
    });
}

}  // namespace gobblenet::screens
