#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace gobblenet::rooms {

// Puts the best first, and gives each its `place`. Equals share one: 1, 2, 2, 4.
template <typename Entry, typename Merit>
void sort_into_places(std::vector<Entry>& entries, Merit merit) {
    std::ranges::stable_sort(entries, std::greater{}, merit);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const bool ties = index > 0 && merit(entries[index]) == merit(entries[index - 1]);
        entries[index].place = ties ? entries[index - 1].place : static_cast<int>(index) + 1;
    }
}

}  // namespace gobblenet::rooms
