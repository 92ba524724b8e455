#include "common/lobby/room_link.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace gobblenet::inline lobby {

std::string link_to_room(std::string page, std::string_view room) {
    constexpr std::string_view hex_digits = "0123456789ABCDEF";
    if (!room.empty()) page += "?room=";
    for (const char letter : room) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_plain = byte < 0x80 && std::isalnum(byte) != 0;
        page += is_plain ? std::string{letter} : std::string{'%', hex_digits[byte / 16], hex_digits[byte % 16]};
    }
    return page;
}

std::string room_in_link(std::string_view typed) {
    const std::size_t key = std::min(typed.find("?room="), typed.find("&room="));
    if (key == std::string_view::npos) return {};
    std::string_view rest = typed.substr(typed.find('=', key) + 1);
    // What a link's own encoding would have hidden belongs to the sentence round it.
    rest = rest.substr(0, std::min({rest.find_first_of("&#\"<>` "), rest.find("”"), rest.find("\u00A0")}));
    std::string room;
    for (; !rest.empty(); rest.remove_prefix(1)) {
        unsigned char byte = 0;
        const char* const digits = rest.data() + 1;
        if (rest.size() > 2 && rest[0] == '%' && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            room += static_cast<char>(byte);
            rest.remove_prefix(2);
        } else {
            room += rest[0] == '+' ? ' ' : rest[0];
        }
    }
    return room;
}

}  // namespace gobblenet::inline lobby
