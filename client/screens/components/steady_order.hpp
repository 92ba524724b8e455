#pragma once

#include <algorithm>
#include <vector>

namespace gobblenet::screens {

// Replaces a list on screen with a fresh one whose entries keep their order, so that none moves from under the focus.
// New ones go last.
template <typename Entry, typename Same>
void refresh_in_place(std::vector<Entry>& shown, std::vector<Entry> fresh, Same same) {
    auto next = fresh.begin();
    for (const Entry& old : shown) {
        const auto found = std::find_if(next, fresh.end(), [&](const Entry& entry) { return same(entry, old); });
        if (found != fresh.end()) std::rotate(next++, found, found + 1);
    }
    shown = std::move(fresh);
}

}  // namespace gobblenet::screens
