// Protobuf knows no ranges, so every received number passes through here.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/maze/geometry.hpp"
#include "common/wire/wire_error.hpp"

namespace gobblenet::inline wire {

template <typename Value, typename Lowest, typename Highest>
Value checked(std::string_view name, std::int64_t value, Lowest lowest, Highest highest) {
    if (value < static_cast<std::int64_t>(lowest) || value > static_cast<std::int64_t>(highest)) {
        throw WireError(std::string(name) + " is out of range: " + std::to_string(value));
    }
    return static_cast<Value>(value);
}

inline Direction checked_direction(std::int64_t value) {
    return checked<Direction>("a direction", value, Direction::none, Direction::right);
}

// No coordinate, in tiles or pixels, is this far from a maze.
inline constexpr int coordinate_limit = 1'024;

inline int checked_coordinate(std::int64_t value) {
    return checked<int>("a coordinate", value, -coordinate_limit, coordinate_limit);
}

}  // namespace gobblenet::inline wire
