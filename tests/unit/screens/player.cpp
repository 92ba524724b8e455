#include "tests/unit/screens/player.hpp"

#include <stdexcept>
#include <thread>

#include "client/sync/frame.hpp"
#include "tests/unit/screens/events.hpp"

namespace gobblenet::screens {

Player::Player(const std::string& name, const Launch& wanted)
    : profile_({folder_.path(), folder_.path()}),
      app_(profile_, {name, true}, std::chrono::steady_clock::now(),
           [](input::Key key) { return std::string(input::key_name(key)); }) {
    launch(app_, wanted);
    send({});
}

void Player::send(std::initializer_list<input::InputEvent> events) {
    app_.frame(events, page_area.size(), std::chrono::steady_clock::now());
}

void Player::press(input::Key key) {
    send({key_down(key), key_up(key)});
}

void Player::click(view::Vec place) {
    send({pointer(input::InputKind::pointer_down, place), pointer(input::InputKind::pointer_up, place)});
}

void Player::click(std::string_view label) {
    until([&] { return offers(label); }, label);
    const Widget& widget = *find(label);
    click(widget.kind == WidgetKind::text ? widget.area.at(0, 0.5F) + view::Vec{2, 0} : widget.area.at(0.85F, 0.5F));
}

void Player::until(const std::function<bool()>& condition, std::string_view what) {
    const Time deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    for (send({}); !condition(); send({})) {
        if (app_.now() > deadline) {
            throw std::runtime_error(app_.name() + " waited in vain on " + app_.page_name() +
                                     " for: " + std::string(what));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(15));
    }
}

void Player::reach(std::string_view page) {
    until([&] { return app_.page_name() == page; }, page);
}

void Player::see(std::string_view text) {
    until([&] { return shows(text); }, text);
}

const Actor& Player::actor(int player) const {
    auto seat = app_.match()->own_seats.begin();
    if (player > 0) ++seat;
    return app_.match()->state.actors[*seat];
}

// An exact match first, and a control before a mere text.
const Widget* Player::find(std::string_view text) const {
    const Widget* best = nullptr;
    int best_rank = 0;
    for (const Widget& widget : app_.page()) {
        if ((widget.label + '\n' + widget.value + '\n' + widget.placeholder).find(text) == std::string::npos) continue;
        const int rank = 1 + (widget.label == text ? 2 : 0) + (widget.kind >= WidgetKind::button ? 1 : 0);
        if (rank > best_rank) best = &widget;
        best_rank = std::max(rank, best_rank);
    }
    return best;
}

}  // namespace gobblenet::screens
