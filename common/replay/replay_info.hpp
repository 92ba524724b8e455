#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "common/game/rules.hpp"

namespace gobblenet::inline replay {

struct ReplayInfo {
    GameSettings settings;
    std::string room;
    std::chrono::sys_seconds recorded_at;
    bool operator==(const ReplayInfo&) const = default;
};

// The first bytes of a replay file: its signature and header.
std::string replay_opening(const ReplayInfo& info);

// Takes the unpacked body of a header record. Throws WireError.
ReplayInfo decode_replay_info(const std::string& body);

// "2031-04-05 18:30:00", in UTC.
std::string utc_text(std::chrono::sys_seconds time);

// Only recordings whose file names start like this are ever deleted to make room, so renaming one keeps it.
inline constexpr std::string_view recording_prefix = "match-";

// "2031-04-05-183000-tag-arcade", for a file's name. It holds no player's text, and sorts by time.
std::string replay_stem(const ReplayInfo& info);

}  // namespace gobblenet::inline replay
