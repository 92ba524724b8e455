#include "client/view/hud/lessons.hpp"

#include <array>

#include "client/view/hud/hud.hpp"

namespace gobblenet::view {
namespace {

constexpr Tick reading_time = 5 * ticks_per_second;

bool sees_trail(const sync::Frame& frame, const Actor& own) {
    bool sees = false;
    (frame.state.trails[0] | frame.state.trails[1]).for_each([&](Tile tile) {
        sees = sees || squared_distance(tile, tile_of(own.position)) < tag::sight_tiles * tag::sight_tiles;
    });
    return own.role == Role::ghost && sees;
}

struct LessonPlan {
    std::string_view line;
    bool (*is_met)(const sync::Frame&, const Actor& own);
};

// Indexed by Lesson.
constexpr std::array<LessonPlan, 4> lesson_plans{{
    {"It is dark! Ghosts see only what is near them.",
     [](const sync::Frame& frame, const Actor&) { return is_dark(frame); }},
    {"Footprints! Follow them to the runner.", sees_trail},
    {"After you turn back, wait for the ring to fill.",
     [](const sync::Frame& frame, const Actor& own) {
         return own.role == Role::ghost && frame.state.tick < own.reverse_ready;
     }},
    {"The storm is coming! Run to the middle.",
     [](const sync::Frame& frame, const Actor& own) { return frame.state.showdown && own.role == Role::runner; }},
}};

std::uint32_t bit_of(Lesson lesson) {
    return 1U << static_cast<int>(lesson);
}

}  // namespace

std::string_view Coach::teach(const sync::Frame& frame, std::uint32_t& learnt) {
    const Tick now = frame.state.tick;
    const auto changes_role = [&](const Event& event) {
        const bool swaps = event.kind == EventKind::became_ghost || event.kind == EventKind::became_runner;
        return swaps && event.seat != no_seat && frame.own_seats.has(event.seat);
    };
    if (frame.state.phase != Phase::playing || frame.own_seats.empty() || now < since_) *this = {};
    if (std::ranges::any_of(frame.events, changes_role)) {
        current_.reset();
        quiet_until_ = now + static_cast<Tick>(passing_banner_seconds * ticks_per_second);
    }
    if (current_ && now >= since_ + reading_time) {
        learnt |= bit_of(*current_);
        current_.reset();
    }
    for (std::size_t index = 0; index < lesson_plans.size() && !current_; ++index) {
        const auto lesson = static_cast<Lesson>(index);
        if (frame.state.phase != Phase::playing || now < quiet_until_ || (learnt & bit_of(lesson)) != 0) continue;
        for (const Seat seat : frame.own_seats) {
            if (lesson_plans[index].is_met(frame, frame.state.actors[seat])) current_ = lesson;
        }
        since_ = now;
    }
    return current_ ? lesson_plans[static_cast<std::size_t>(*current_)].line : std::string_view();
}

}  // namespace gobblenet::view
