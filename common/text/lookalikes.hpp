// Tells which names a reader could take for each other.
#pragma once

#include <string>
#include <string_view>

namespace gobblenet::inline text {

// The same for names that differ only in letter case, spaces, invisible characters, the style of their letters, or
// letters of other scripts that are drawn like Latin ones. Empty for a name that shows nothing.
std::u32string skeleton(std::string_view name);

// Also the same for I, l and 1, for O and 0, and for rn and m.
std::u32string rough_skeleton(std::string_view name);

}  // namespace gobblenet::inline text
