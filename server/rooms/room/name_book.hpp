#pragma once

#include <string>
#include <string_view>
#include <unordered_set>

namespace gobblenet::rooms {

// ASCII letters in lower case: names that differ in no more than that are the same name.
std::string folded(std::string_view name);

// The names in use in a room.
class NameBook {
public:
    // The name itself if it is free, else with a number, shortened to fit: "Sam 2".
    std::string claim(const std::string& wanted);
    void release(std::string_view name) { taken_.erase(folded(name)); }

private:
    std::unordered_set<std::string> taken_;
};

}  // namespace gobblenet::rooms
