#include <array>
#include <filesystem>

#include <windows.h>

#include "client/view/fonts/system_fonts.hpp"

namespace gobblenet::view {

// Fonts that come with Windows 10 and 11.
std::vector<FontFile> system_fonts_for(char32_t /*character*/, bool emoji) {
    std::array<wchar_t, MAX_PATH> windows{};
    GetSystemWindowsDirectoryW(windows.data(), MAX_PATH);
    const std::filesystem::path folder = std::filesystem::path(windows.data()) / "Fonts";
    std::vector<FontFile> files;
    if (emoji) files.push_back({(folder / "seguiemj.ttf").string()});
    for (const char* name : {
             "segoeuib.ttf",  // Arabic, Hebrew, Armenian and Georgian.
             "msyhbd.ttc",    // Chinese.
             "malgunbd.ttf",  // Korean.
             "LeelaUIb.ttf",  // Thai, Lao and Khmer.
             "NirmalaB.ttf",  // The scripts of India; later releases have them in the collection.
             "Nirmala.ttc",
             "ebrimabd.ttf",  // Those of Africa.
             "mmrtextb.ttf",  // Burmese.
             "seguisym.ttf",
             "seguiemj.ttf",
         }) {
        files.push_back({(folder / name).string()});
    }
    return files;
}

}  // namespace gobblenet::view
