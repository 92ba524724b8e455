#include "client/sync/event_cursor.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/game/queries.hpp"

namespace gobblenet::sync {
namespace {

// A correction moves an event by less than this.
constexpr Tick same_meal_ticks = 20;

bool is_meal(const Event& event) {
    return event.kind == EventKind::energizer_eaten || event.kind == EventKind::fruit_eaten ||
           event.kind == EventKind::ghost_eaten;
}

// Dots also vanish when a ghost sees that they are gone, and when a level ends.
int dots_just_eaten(const TileSet& before, const State& state) {
    int count = 0;
    ((before ^ state.dots) & before).for_each([&](Tile tile) {
        const auto is_beside = [&](const Actor& actor) {
            return is_running(actor) && squared_distance(tile_of(actor.position), tile) <= 2;
        };
        if (std::ranges::any_of(state.actors, is_beside)) ++count;
    });
    return count;
}

}  // namespace

void EventCursor::report(const Snapshot& confirmed, Frame& frame) {
    const State& state = confirmed.state;
    // Each view numbers its own events, so across a change of view they are told apart by their ticks.
    const bool same_view = place_ && place_->team_view == confirmed.team_view && place_->tick <= state.tick;
    const Tick known_until = place_ ? place_->tick : state.tick - same_meal_ticks;
    state.events.for_each_since(same_view ? place_->next_event : 0, [&](const Event& event) {
        if (!same_view && event.tick <= known_until) return;
        if (is_meal(event)) {
            report_meal(event, frame);
        } else {
            frame.events.push_back(event);
        }
    });
    place_ = {confirmed.team_view, state.tick, state.events.count};

    frame.state.events.for_each_since(state.events.count, [&](const Event& event) {
        // Without a freeze the eaten ghost is held until the server agrees, and so is its sound.
        const bool is_shown = event.kind != EventKind::ghost_eaten || frame.state.freeze_ends != 0;
        if (is_meal(event) && is_shown) report_meal(event, frame);
    });
    std::erase_if(recent_meals_, [&](const Event& meal) { return meal.tick < state.tick - same_meal_ticks; });

    frame.dots_eaten = frame.state.phase == Phase::ready ? 0 : dots_just_eaten(dots_, frame.state);
    dots_ = frame.state.dots;
}

void EventCursor::report_meal(const Event& event, Frame& frame) {
    const auto is_same = [&](const Event& meal) {
        return meal.kind == event.kind && meal.seat == event.seat && meal.other == event.other &&
               std::abs(meal.tick - event.tick) <= same_meal_ticks;
    };
    if (std::ranges::any_of(recent_meals_, is_same)) return;
    recent_meals_.push_back(event);
    frame.events.push_back(event);
}

}  // namespace gobblenet::sync
