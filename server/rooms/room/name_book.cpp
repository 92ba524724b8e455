#include "server/rooms/room/name_book.hpp"

#include "common/text/player_text.hpp"

namespace gobblenet::rooms {

std::string folded(std::string_view name) {
    std::string lower(name);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::string NameBook::claim(const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !taken_.insert(folded(name)).second; ++number) {
        const std::string suffix = " " + std::to_string(number);
        name = first_characters(wanted, max_name_length - suffix.size()) + suffix;
    }
    return name;
}

}  // namespace gobblenet::rooms
