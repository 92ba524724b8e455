#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

#include "common/text/lookalikes.hpp"

namespace gobblenet::rooms {

// The names in use in a room. No two look alike.
class NameBook {
public:
    // The name itself if it is free, else with a number, shortened to fit: "Sam 2".
    std::string claim(const std::string& wanted);
    void release(std::string_view name) { taken_.erase(rough_skeleton(name)); }

private:
    std::unordered_set<std::u32string> taken_;
};

}  // namespace gobblenet::rooms
