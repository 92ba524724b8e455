// What the banner over the maze says.
#pragma once

#include <optional>
#include <string>

#include "client/view/art/palette.hpp"
#include "client/view/scene.hpp"

namespace gobblenet::view {

struct Banner {
    std::string title;
    std::string detail{};
    Colour colour = palette::gold;
    float age = 0;
    float duration = 1e6F;
    Seat portrait = no_seat;
    bool is_passing = false;  // Play goes on beneath it.
};

std::optional<Banner> banner_of(const Scene& scene);

}  // namespace gobblenet::view
