#include "client/view/playfield/director.hpp"

#include <array>
#include <iterator>
#include <utility>

#include "client/view/playfield/board.hpp"
#include "common/game/power.hpp"

namespace gobblenet::view {
namespace {

constexpr float headroom = 1.75F * tile_size;  // Around whatever must be seen.
constexpr Tick aftermath = ticks_per_second / 2;
constexpr Tick lead_in = 5 * ticks_per_second / 2;
constexpr float danger_reach = 3.5F * tile_size;
constexpr float worth_pulling_back = 0.55F;
constexpr float clearly_more = 1.3F;

bool threatens(const State& state, const Rules& rules, const Actor& other) {
    if (other.role == Role::runner) return rules.rivals && is_running(other) && eats_rivals(state, other);
    const bool is_about = other.status == Status::roaming || other.status == Status::leaving;
    return other.role == Role::ghost && is_about &&
           (!other.blue || fright_ticks_left(state, other) < 2 * ticks_per_second);
}

// Roughly how likely the runner is to be caught soon. A pincer counts for far more than a chase from one side.
float danger_to(const sync::Frame& frame, Seat seat) {
    const State& state = frame.state;
    const Actor& runner = state.actors[seat];
    if (!is_running(runner)) return -1;
    float nearness = 0;
    Vec pull;
    for (const Actor& other : state.actors) {
        if (&other == &runner || !threatens(state, frame.rules, other)) continue;
        const Pixel offset = frame.maze->offset(runner.position, other.position);
        const Vec towards = Vec::of(offset.x, offset.y);
        const float weight = std::exp(-(std::abs(towards.x) + std::abs(towards.y)) / (2 * danger_reach));
        nearness += weight;
        pull = pull + towards * (weight / std::max(1.0F, towards.length()));
    }
    const bool is_safe = runner.safe_until > state.tick + 3 * ticks_per_second / 2;
    return is_safe ? 0 : nearness - 0.5F * pull.length();
}

Rect around_both(const Rect& area, Vec place) {
    const Rect spot = Rect::around(place, {2 * headroom, 2 * headroom});
    if (area.width == 0) return spot;
    const Vec low{std::min(area.x, spot.x), std::min(area.y, spot.y)};
    return {low.x, low.y, std::max(area.right(), spot.right()) - low.x, std::max(area.bottom(), spot.bottom()) - low.y};
}

bool fits(const Rect& area, Vec size) {
    return area.width <= size.x && area.height <= size.y;
}

Seat next_victim(const sync::Frame& frame, std::span<const Event> coming) {
    const auto next = std::ranges::find_if(
        coming, [&](const Event& event) { return is_catch(event) && is_running(frame.state.actors[event.seat]); });
    return next == coming.end() ? no_seat : next->seat;
}

// Where catches have just been, and where the next will be.
Rect around_catches(const sync::Frame& frame, std::span<const Event> recent, std::span<const Event> coming) {
    Rect needed;
    for (const Event& event : recent) needed = around_both(needed, drawn_at(event.position));
    for (const Event& event : coming) {
        if (event.tick > frame.state.tick + lead_in || !is_catch(event)) continue;
        needed = around_both(needed, drawn_at(event.position));
        if (is_running(frame.state.actors[event.seat])) needed = around_both(needed, place_of(frame, event.seat));
    }
    return needed;
}

}  // namespace

Take Director::direct(const sync::Frame& frame, std::optional<std::span<const Event>> known, Vec close_up,
                      float elapsed) {
    const State& state = frame.state;
    const std::span<const Event> coming = known.value_or(std::span<const Event>());
    std::array<float, max_seats> dangers{};
    for (Seat seat = 0; seat < max_seats; ++seat) dangers[seat] = danger_to(frame, seat);

    held_for_ += elapsed;
    if (held_for_ >= shortest_shot_seconds) {
        Seat wanted = next_victim(frame, coming);
        const auto likeliest = static_cast<Seat>(std::ranges::max_element(dangers) - dangers.begin());
        const float to_beat = subject_ == no_seat || dangers[subject_] < 0 ? -0.5F : clearly_more * dangers[subject_];
        if (wanted == no_seat) wanted = dangers[likeliest] > to_beat ? likeliest : subject_;
        if (std::exchange(subject_, wanted) != wanted) held_for_ = 0;
    }
    if (subject_ == no_seat) return {};
    if (is_running(state.actors[subject_])) last_place_ = place_of(frame, subject_);

    std::ranges::copy_if(frame.events, std::back_inserter(catches_), is_catch);
    std::erase_if(catches_, [&](const Event& event) { return state.tick > event.tick + aftermath; });
    Rect needed = around_catches(frame, catches_, coming);
    if (dangers[subject_] >= 0 || needed.width == 0) needed = around_both(needed, last_place_);

    // Others join the picture in order of their danger: for free if they fit, else only if a catch is likely.
    for (auto next = std::ranges::max_element(dangers); *next >= 0; next = std::ranges::max_element(dangers)) {
        const Rect wider = around_both(needed, place_of(frame, static_cast<Seat>(next - dangers.begin())));
        if (fits(wider, close_up) || (!known && *next > worth_pulling_back)) needed = wider;
        *next = -1;
    }
    return {subject_, needed};
}

}  // namespace gobblenet::view
