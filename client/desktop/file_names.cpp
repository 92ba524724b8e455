#include "client/desktop/file_names.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "common/text/strings.hpp"

namespace gobblenet::desktop {
namespace {

constexpr std::size_t longest_stem = 160;

// Windows takes these for devices, whatever follows them after a dot.
bool is_device_name(std::string_view stem) {
    constexpr std::array<std::string_view, 4> plain{"con", "prn", "aux", "nul"};
    const std::string name = ascii_lowercase(stem.substr(0, stem.find('.')));
    const bool is_port =
        name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) && name[3] >= '0' && name[3] <= '9';
    return is_port || std::ranges::count(plain, name) > 0;
}

}  // namespace

std::filesystem::path free_file_named(const std::filesystem::path& folder, std::string_view name,
                                      std::string_view extension) {
    std::string stem = printable(name, longest_stem);
    std::ranges::replace_if(
        stem, [](char character) { return std::string_view(R"(/\:*?"<>|)").find(character) != std::string_view::npos; },
        '_');
    if (stem.empty() || stem.starts_with('.') || is_device_name(stem)) stem.insert(0, "_");
    for (int number = 1;; ++number) {
        const std::string file = stem + (number == 1 ? "" : "-" + std::to_string(number)) + std::string(extension);
        std::filesystem::path path = folder / std::u8string(file.begin(), file.end());
        if (!std::filesystem::exists(path)) return path;
    }
}

}  // namespace gobblenet::desktop
