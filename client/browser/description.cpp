#include "client/browser/description.hpp"

#include <algorithm>

#include "client/sync/frame.hpp"

namespace gobblenet::browser {
namespace {

using emscripten::val;

val describe_widget(const screens::App& app, const screens::Widget& widget) {
    const view::Rect area = app.to_pixels(widget.area);
    val described = val::object();
    described.set("label", widget.label.empty() ? widget.placeholder : widget.label);
    described.set("value", widget.value);
    described.set("active", widget.takes_focus());
    described.set("x", area.x);
    described.set("y", area.y);
    described.set("width", area.width);
    described.set("height", area.height);
    return described;
}

val describe_match(const sync::Frame& frame) {
    val seats = val::array();
    for (Seat seat = 0; seat < max_seats; ++seat) {
        const Actor& actor = frame.state.actors[seat];
        val described = val::object();
        described.set("name", (*frame.roster)[seat].name);
        described.set("own", frame.own_seats.has(seat));
        described.set("ghost", actor.role == Role::ghost);
        described.set("steered", actor.control == Control::joystick);
        described.set("joystick", static_cast<int>(actor.joystick));
        seats.call<void>("push", described);
    }
    val catches = val::array();
    const EventRing& events = frame.state.events;
    for (int number = std::max(0, events.count - EventRing::capacity); number < events.count; ++number) {
        const Event& event = events.at(number);
        if (event.kind != EventKind::runner_caught) continue;
        val described = val::object();
        described.set("runner", int{event.seat});
        described.set("ghost", int{event.other});
        catches.call<void>("push", described);
    }
    val match = val::object();
    match.set("tick", frame.tick);
    match.set("seats", seats);
    match.set("catches", catches);
    return match;
}

}  // namespace

val description_of(const screens::App& app) {
    val widgets = val::array();
    for (const screens::Widget& widget : app.page()) widgets.call<void>("push", describe_widget(app, widget));
    val description = val::object();
    description.set("widgets", widgets);
    if (const sync::Frame* frame = app.match()) description.set("match", describe_match(*frame));
    return description;
}

}  // namespace gobblenet::browser
