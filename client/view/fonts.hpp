// Font files from the system's packages, embedded by the build.
#pragma once

#include <span>

namespace gobblenet {

std::span<const unsigned char> latin_and_japanese_font();
std::span<const unsigned char> cyrillic_and_greek_font();

}  // namespace gobblenet
