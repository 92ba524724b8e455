#include "server/host/drain.hpp"

#include <array>

#include "server/access/time_text.hpp"

namespace gobblenet::host {

std::optional<std::string> Drain::announcement(Time now) {
    if (now < next_announcement_) return std::nullopt;
    next_announcement_ = Time::max();
    if (!deadline_) return "The server will stop when the matches in play have ended.";
    const auto left = std::chrono::ceil<std::chrono::seconds>(*deadline_ - now);
    for (const int seconds : std::array{10, 60, 300, 900}) {
        if (left.count() > seconds) next_announcement_ = *deadline_ - std::chrono::seconds(seconds);
    }
    return "The server will stop in " + access::duration_text(left) + ", or when the matches in play have ended.";
}

}  // namespace gobblenet::host
