#include "server/rooms/members/name_book.hpp"

#include "common/text/player_text.hpp"

namespace gobblenet::rooms {

std::string NameBook::claim(const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !taken_.insert(rough_skeleton(name)).second; ++number) {
        const std::string suffix = " " + std::to_string(number);
        name = first_characters(wanted, max_name_length - suffix.size()) + suffix;
    }
    return name;
}

}  // namespace gobblenet::rooms
