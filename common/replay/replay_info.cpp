#include "common/replay/replay_info.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include "common/replay/record.hpp"
#include "common/text/player_text.hpp"
#include "common/wire/checked.hpp"
#include "common/wire/settings_wire.hpp"
#include "proto/replay.pb.h"

namespace gobblenet::inline replay {

std::string replay_opening(const ReplayInfo& info) {
    pb::ReplayHeader header;
    *header.mutable_settings() = encode_settings(info.settings);
    header.set_room(info.room);
    header.set_recorded_at(std::max<std::int64_t>(0, info.recorded_at.time_since_epoch().count()));
    return replay_signature() + seal_record({ReplayRecord::Kind::header, header.SerializeAsString()});
}

ReplayInfo decode_replay_info(const std::string& body) {
    constexpr std::int64_t end_of_year_9999 = 253'402'300'799;
    pb::ReplayHeader header;
    if (!header.ParseFromString(body)) throw WireError("the header cannot be parsed");
    if (!is_plain_text(header.room(), max_chat_length)) throw WireError("the room's name is not plain text");
    const std::chrono::seconds time(checked<std::int64_t>("the time", header.recorded_at(), 0, end_of_year_9999));
    return {decode_settings(header.settings()), header.room(), std::chrono::sys_seconds(time)};
}

std::string utc_text(std::chrono::sys_seconds time) {
    const auto midnight = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(midnight);
    const std::chrono::hh_mm_ss clock(time - midnight);
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02u-%02u %02d:%02d:%02d", static_cast<int>(date.year()),
                  static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                  static_cast<int>(clock.hours().count()), static_cast<int>(clock.minutes().count()),
                  static_cast<int>(clock.seconds().count()));
    return text.data();
}

std::string replay_stem(const ReplayInfo& info) {
    std::string stem = utc_text(info.recorded_at);
    std::erase(stem, ':');
    std::ranges::replace(stem, ' ', '-');
    return stem + "-" + std::string(mode_names[static_cast<int>(info.settings.mode)]) + "-" +
           std::string(rule_set_names[static_cast<int>(info.settings.rule_set)]);
}

}  // namespace gobblenet::inline replay
