#include "client/view/hud/lessons.hpp"

#include <array>

#include "client/view/scene.hpp"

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

std::string_view Coach::teach(const sync::Frame& frame, bool is_covered, std::uint32_t& learnt) {
    const Tick now = frame.state.tick;
    const bool may_teach = frame.state.phase == Phase::playing && !frame.own_seats.empty() && !is_covered;
    if (!may_teach || now < since_) current_.reset();
    if (current_ && now >= since_ + reading_time) {
        learnt |= bit_of(*current_);
        current_.reset();
    }
    for (std::size_t index = 0; index < lesson_plans.size() && !current_; ++index) {
        const auto lesson = static_cast<Lesson>(index);
        if (!may_teach || (learnt & bit_of(lesson)) != 0) continue;
        for (const Seat seat : frame.own_seats) {
            if (lesson_plans[index].is_met(frame, frame.state.actors[seat])) current_ = lesson;
        }
        since_ = now;
    }
    return current_ ? lesson_plans[static_cast<std::size_t>(*current_)].line : std::string_view();
}

}  // namespace gobblenet::view
