#include "server/access/time_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

#include "common/text/strings.hpp"

namespace gobblenet::access {
namespace {

struct TimeUnit {
    std::string_view name;
    std::int64_t seconds;
};

constexpr auto time_units = std::to_array<TimeUnit>({{"day", 86'400}, {"hour", 3'600}, {"minute", 60}, {"second", 1}});
constexpr std::chrono::days longest_duration{36'500};

}  // namespace

std::int64_t unix_time_now() {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::seconds(1);
}

std::chrono::seconds parse_duration(std::string_view typed) {
    std::string text = ascii_lowercase(typed);
    std::erase(text, ' ');
    const auto refusal = [&] {
        return std::runtime_error("'" + printable(typed) +
                                  "' is not a length of time. Write it as 90s, 30m, 12h or 7d, from 1s to 36500d.");
    };
    std::chrono::seconds total{};
    for (const char *next = text.data(), *end = next + text.size(); next != end;) {
        std::uint32_t count = 0;
        const auto number = std::from_chars(next, end, count);
        if (number.ec != std::errc{} || number.ptr == end) throw refusal();
        const auto unit = std::ranges::find(time_units, *number.ptr, [](const TimeUnit& one) { return one.name[0]; });
        if (unit == time_units.end()) throw refusal();
        total += std::chrono::seconds(count * unit->seconds);
        if (total > longest_duration) throw refusal();
        next = number.ptr + 1;
    }
    if (total.count() == 0) throw refusal();
    return total;
}

std::string duration_text(std::chrono::seconds duration) {
    const std::int64_t seconds = std::max<std::int64_t>(duration.count(), 1);
    std::size_t index = 0;
    while (seconds < time_units.at(index).seconds) ++index;
    const TimeUnit& large = time_units.at(index);
    const TimeUnit& small = time_units.at(std::min(index + 1, time_units.size() - 1));
    const std::int64_t rest = seconds % large.seconds / small.seconds;
    return counted(seconds / large.seconds, large.name) + (rest == 0 ? "" : ' ' + counted(rest, small.name));
}

}  // namespace gobblenet::access
