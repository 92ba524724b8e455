#pragma once

#include <string>
#include <vector>

namespace gobblenet::view {

struct FontFile {
    std::string path;
    int index = 0;  // Of the face, in a collection.
    auto operator<=>(const FontFile&) const = default;
};

// Installed fonts that may have this character, the best first. The files need not exist.
std::vector<FontFile> system_fonts_for(char32_t character, bool emoji);

}  // namespace gobblenet::view
