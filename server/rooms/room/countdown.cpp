#include "server/rooms/room/countdown.hpp"

namespace gobblenet::rooms {
namespace {

// Those who arrive together and ready start together, rather than the first with bots and the rest as latecomers.
constexpr std::chrono::milliseconds gathering_time{250};

}  // namespace

void Countdown::review(const Members& members, Duration half_ready_wait, Time not_before, Time now) {
    int present = 0;
    int awake = 0;
    int ready = 0;
    for (const Person* person : members.seating().people()) {
        const Member& member = members.of(*person);
        if (!member.connection) continue;
        ++present;
        awake += member.ready || !person->idle ? 1 : 0;
        ready += member.ready ? 1 : 0;
    }
    const bool is_half_ready = ready > 0 && 2 * ready >= awake;
    half_ready_since_ = is_half_ready ? std::optional(half_ready_since_.value_or(now)) : std::nullopt;

    Time end = is_half_ready ? *half_ready_since_ + half_ready_wait : Time::max();
    if (is_half_ready && ready == present) end = std::min(end, members.seating().last_seated() + gathering_time);
    end = is_skipped_ ? not_before : std::max(end, not_before);
    ends_at_ = end == Time::max() ? std::nullopt : std::optional(end);
}

}  // namespace gobblenet::rooms
