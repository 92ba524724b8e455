// What players are told while a server waits to stop, and when it has waited long enough.
#pragma once

#include <optional>
#include <string>

#include "common/net/time.hpp"

namespace gobblenet::host {

class Drain {
public:
    explicit Drain(std::optional<Time> deadline) : deadline_(deadline) {}

    // Gives a line at first, and again as the deadline nears.
    std::optional<std::string> announcement(Time now);

    bool is_overdue(Time now) const { return deadline_ && now >= *deadline_; }

private:
    std::optional<Time> deadline_;
    Time next_announcement_ = Time::min();
};

}  // namespace gobblenet::host
