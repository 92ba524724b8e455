// What happens in a replay, and when. It is read a part at a time, so that a long replay opens at once.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/replay/replay.hpp"

namespace gobblenet::playback {

enum class MarkKind : std::uint8_t { swap, capture, win };

struct Mark {
    Tick tick = 0;
    MarkKind kind = MarkKind::swap;
    Seat seat = no_seat;
};

// A stretch of a replay, by the match's ticks.
struct Highlight {
    Tick from = 0;
    Tick to = 0;
    bool operator==(const Highlight&) const = default;
};

class Timeline {
public:
    // Reads on by at most this many chunks. A damaged one is the end.
    void read(const Replay& replay, int chunks);
    bool is_whole() const { return is_whole_; }

    std::span<const Mark> marks() const { return marks_; }  // In order, at most one to a tick.
    std::span<const Event> events_after(Tick tick, Tick within) const;

    // The best moments in order, half a minute of them at most. The end of the match is always one.
    std::vector<Highlight> highlights() const;

private:
    void add(const Event& event);

    std::vector<Event> events_;
    std::vector<Mark> marks_;
    int chunks_read_ = 0;
    bool is_whole_ = false;
    std::optional<int> events_read_;
    bool was_team_view_ = false;
    Tick first_tick_ = 0;
    Tick last_tick_ = 0;
};

}  // namespace gobblenet::playback
