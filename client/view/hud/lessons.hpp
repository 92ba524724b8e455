// One short line the first time that a player meets each rule that is not plain to see.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "client/sync/frame.hpp"

namespace gobblenet::view {

// Profiles store these by number, so new ones go at the end.
enum class Lesson : std::uint8_t { darkness, trails, reverse_cooldown, showdown };

class Coach {
public:
    // Gives the line for ViewOptions::advice, or nothing. `learnt` has a bit for each Lesson, and gains one once its
    // line has been up long enough to read. While something else is shown a lesson waits, and then starts afresh.
    std::string_view teach(const sync::Frame& frame, bool is_covered, std::uint32_t& learnt);

private:
    std::optional<Lesson> current_;
    Tick since_ = 0;
};

}  // namespace gobblenet::view
