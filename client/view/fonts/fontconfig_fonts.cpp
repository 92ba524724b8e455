#include <memory>

#include <fontconfig/fontconfig.h>

#include "client/view/fonts/system_fonts.hpp"

namespace gobblenet::view {

std::vector<FontFile> system_fonts_for(char32_t character, bool emoji) {
    using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
    static const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(),
                                                                              FcConfigDestroy);
    const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(emoji ? "emoji:color" : "sans-serif:bold")),
                         FcPatternDestroy);
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> characters(FcCharSetCreate(), FcCharSetDestroy);
    FcCharSetAddChar(characters.get(), character);
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
    FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());

    FcResult result{};
    const Pattern found(FcFontMatch(config.get(), wanted.get(), &result), FcPatternDestroy);
    FcChar8* path = nullptr;
    int index = 0;
    if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &path) != FcResultMatch) return {};
    FcPatternGetInteger(found.get(), FC_INDEX, 0, &index);
    return {{reinterpret_cast<const char*>(path), index}};
}

}  // namespace gobblenet::view
