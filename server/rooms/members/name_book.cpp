#include "server/rooms/members/name_book.hpp"

#include <algorithm>

#include "common/text/player_text.hpp"

namespace gobblenet::rooms {

std::string NameBook::claim(const std::string& wanted) {
    constexpr std::size_t numbers_tried_in_turn = 16;  // A thousand spectators may all be called Player.
    std::string name = wanted;
    for (std::size_t number = 2; !taken_.insert(rough_skeleton(name)).second; ++number) {
        if (number > numbers_tried_in_turn) number = std::max(number, taken_.size());
        const std::string suffix = " " + std::to_string(number);
        name = first_characters(wanted, max_name_length - suffix.size()) + suffix;
    }
    return name;
}

}  // namespace gobblenet::rooms
