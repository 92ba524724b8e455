// Files that the build puts into the program.
#pragma once

#include <span>

namespace gobblenet::view {

// From the system's packages.
std::span<const unsigned char> latin_and_japanese_font();
std::span<const unsigned char> cyrillic_and_greek_font();

std::span<const unsigned char> icon_png();

}  // namespace gobblenet::view
