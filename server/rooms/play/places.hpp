#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace gobblenet::rooms {

// Puts the best first, and gives each its `place`. Equals keep their order and share one: 1, 2, 2, 4.
template <typename Entry, typename Merit>
void sort_into_places(std::vector<Entry>& entries, Merit merit) {
    for (std::size_t index = 0; index < entries.size(); ++index) entries[index].place = static_cast<int>(index);
    std::ranges::sort(entries, std::greater{},
                      [&](const Entry& entry) { return std::pair(merit(entry), -entry.place); });
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const bool ties = index > 0 && merit(entries[index]) == merit(entries[index - 1]);
        entries[index].place = ties ? entries[index - 1].place : static_cast<int>(index) + 1;
    }
}

}  // namespace gobblenet::rooms
