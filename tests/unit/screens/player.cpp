#include "tests/unit/screens/player.hpp"

#include <stdexcept>

#include "tests/unit/screens/events.hpp"

namespace gobblenet::screens {

using namespace std::chrono_literals;

Player::Player(World& world, const std::string& name, const Launch& wanted, const platform::Viewport& view)
    : viewport(view), world_(world), machine_(std::make_unique<VirtualPlatform>(world, std::nullopt)) {
    start(name);
    launch(app(), wanted);
    send({});
}

Player::Player(World& world, const HostAndPort& home, const LinkQuery& query, const platform::Viewport& view)
    : viewport(view), world_(world), machine_(std::make_unique<VirtualPlatform>(world, home)) {
    start("");
    open_link(app(), query);
    send({});
}

void Player::start(const std::string& name) {
    profile_.emplace(machine_->make_storage());
    app_.emplace(*machine_, *profile_, Overrides{name, true}, world_.now());
}

void Player::reload(LinkQuery query) {
    machine_->cut_off();
    app_.reset();
    profile_.reset();
    auto fresh = std::make_unique<VirtualPlatform>(world_, machine_->web_page()->server());
    fresh->files = machine_->files;
    query.bookmark = machine_->bookmark;
    machine_ = std::move(fresh);
    start("");
    open_link(app(), query);
    send({});
}

void Player::send(std::initializer_list<InputEvent> events) {
    canvas_ = &app_->frame(events, viewport, world_.now());
}

void Player::press(Key key) {
    send({key_down(key), key_up(key)});
}

void Player::push(std::initializer_list<PadButton> buttons) {
    for (const PadButton button : buttons) send({pad_down(button), {.kind = InputKind::pad_up, .button = button}});
}

void Player::point(InputKind kind, Vec place) {
    send({pointer(kind, place, viewport.touch)});
}

void Player::click(Vec place) {
    send({pointer(InputKind::pointer_down, place, viewport.touch),
          pointer(InputKind::pointer_up, place, viewport.touch)});
}

void Player::click(std::string_view label) {
    until([&] { return offers(label); }, label);
    scroll_to(label);
    const Widget& widget = *find(label);
    const Rect area = app_->to_pixels(widget.area);
    click(widget.kind == WidgetKind::text ? area.at(0, 0.5F) + Vec{2, 0} : area.at(0.85F, 0.5F));
}

void Player::scroll_to(std::string_view label) {
    const Widget& widget = *find(label);
    if (widget.contains(widget.area.centre())) return;
    const Vec from = app_->to_pixels(*widget.clip).at(0.1F, 0.5F);
    const Vec to{from.x, 2 * from.y - app_->to_pixels(widget.area).centre().y};
    send({pointer(InputKind::pointer_down, from, true), pointer(InputKind::pointer_move, to, true),
          pointer(InputKind::pointer_up, to, true)});
}

void Player::wait(Duration length) {
    const Time end = world_.now() + length;
    until([&] { return world_.now() >= end; }, "time to pass");
}

void Player::until(const std::function<bool()>& condition, std::string_view what) {
    const Time deadline = world_.now() + 60s;
    for (send({}); !condition(); send({})) {
        if (world_.now() > deadline) {
            std::string page;
            for (const Widget& widget : app_->page()) page += widget.label.empty() ? "" : " [" + widget.label + "]";
            throw std::runtime_error(app_->name() + " waited in vain on " + app_->page_name() +
                                     " for: " + std::string(what) + "\nThe page has:" + page);
        }
        world_.run_for(100ms);
    }
}

void Player::reach(std::string_view page) {
    until([&] { return app_->page_name() == page; }, page);
}

void Player::see(std::string_view text) {
    until([&] { return shows(text); }, text);
}

void Player::wait_for_play() {
    reach("Playing");
    until([&] { return app_->match()->state.phase == Phase::playing; }, "the countdown's end");
}

const Actor& Player::actor(int player) const {
    auto seat = app_->match()->own_seats.begin();
    for (; player > 0; --player) ++seat;
    return app_->match()->state.actors[*seat];
}

// An exact match first, and a control before a mere text.
const Widget* Player::find(std::string_view text) const {
    const Widget* best = nullptr;
    int best_rank = 0;
    for (const Widget& widget : app_->page()) {
        if ((widget.label + '\n' + widget.value + '\n' + widget.placeholder).find(text) == std::string::npos) continue;
        const int rank = 1 + (widget.label == text ? 2 : 0) + (widget.kind >= WidgetKind::chip ? 1 : 0);
        if (rank > best_rank) best = &widget;
        best_rank = std::max(rank, best_rank);
    }
    return best;
}

}  // namespace gobblenet::screens
