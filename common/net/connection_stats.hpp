#pragma once

#include <cstdint>

#include "common/net/time.hpp"

namespace gobblenet::inline net {

struct Traffic {
    std::int64_t packets = 0;
    std::int64_t bytes = 0;      // UDP payload.
    float bytes_per_second = 0;  // Over the last whole second.
    float loss = 0;              // From 0 to 1, over the last few seconds.
};

struct ConnectionStats {
    // Smoothed, and without the time that packets waited in a socket or for a tick. Zero until first measured.
    Duration round_trip{};
    Duration jitter{};  // The round trip's mean deviation.
    Traffic in;
    Traffic out;
    Time last_heard{};
};

}  // namespace gobblenet::inline net
