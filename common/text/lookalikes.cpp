#include "common/text/lookalikes.hpp"

#include <array>

#include "common/text/code_points.hpp"

namespace gobblenet::inline text {
namespace {

// A Latin letter or a digit, and then what Unicode's list of confusables (UTS #39) says is drawn like it in either
// case.
constexpr auto lookalikes = std::to_array<std::u32string_view>({
    U"2ƧϨᒿꙄꛯꝚ",
    U"3ƷȜЗӠⳌꝪꞫ",
    U"4Ꮞ",
    U"5Ƽ",
    U"6бᏮⳒ",
    U"8Ȣȣ৪੪",
    U"9৭੧୨൭ⳊꝮ",
    U"aɑΑαАаᎪᗅ⍺ꓮ",
    U"bƄΒВЬᏏᏴᑲᖯᗷꓐꞴ",
    U"cСсᏟᴄⲤⲥꓚꮯ",
    U"dԁᎠᏧᑯᗞᗪꓒꓓ",
    U"eΕЕеҽᎬ℮⋿ⴹꓰꬲ",
    U"fϜքᖴẝꓝꞘꞙꬵ",
    U"gƍɡԌցᏀᏳᶃꓖ",
    U"hΗНһհᎻᏂᕼⲎꓧ",
    U"iıɩɪιіӏᎥ⍳ꙇꭵ",
    U"jͿϳЈјᎫᒍꓙꞲ",
    U"kΚКᏦᛕⲔꓗ",
    U"lƖǀΙІӀ۱Ꮮᒪᛁ∣⏽ⲒⳐⵏꓡꓲ",
    U"mΜϺМᎷᗰᛖⲘꓟ",
    U"nΝոռⲚꓠ",
    U"oΟοσОоՕօ۵०০੦૦ଠ୦௦౦೦ഠ൦๐໐ဝ၀ჿዐᴏᴑⲞⲟⵔ〇ꓳꬽ",
    U"pΡρРрᏢᑭ⍴Ⲣⲣꓑ",
    U"qԛգզⵕ",
    U"rƦгᎡᏒᖇᴦⲅꓣꭇꭈꮁ",
    U"sƽЅѕՏᏕᏚꓢꜱꮪ",
    U"tΤТᎢ⊤⟙Ⲧꓔ",
    U"uʋυՍսሀᑌᴜ∪⋃ꓴꞟꭎꭒ",
    U"vνѴѵ۷Ꮩᐯᴠ∨⋁ⴸꓦꛟꮩ",
    U"wɯѡԜԝաᎳᏔᴡꓪꮃ",
    U"x×ΧХхᕁᕽ᙭᙮ᚷ╳⤫⤬⨯ⲬⵝꓫꞳ",
    U"yɣʏΥγУуҮүყᎩᎽᶌỿⲨꓬꭚ",
    U"zΖᏃᴢꓜꮓ",
});

constexpr char32_t blank_braille = 0x2800;

char32_t plain_letter(char32_t letter) {
    const auto code_point = static_cast<utf8proc_int32_t>(letter);
    const auto lower = static_cast<char32_t>(utf8proc_tolower(code_point));
    if (letter < 0x80) return lower;
    for (const char32_t form : {letter, static_cast<char32_t>(utf8proc_toupper(code_point)), lower}) {
        for (const std::u32string_view group : lookalikes) {
            if (group.find(form) != std::u32string_view::npos) return group.front();
        }
    }
    return lower;
}

}  // namespace

std::u32string skeleton(std::string_view name) {
    std::u32string letters;
    for (const char32_t letter : decomposed(name, UTF8PROC_COMPAT | UTF8PROC_IGNORE)) {
        const bool is_space = utf8proc_category(static_cast<utf8proc_int32_t>(letter)) == UTF8PROC_CATEGORY_ZS;
        if (!is_space && letter != blank_braille) letters += plain_letter(letter);
    }
    return letters;
}

std::u32string rough_skeleton(std::string_view name) {
    std::u32string letters;
    for (const char32_t letter : skeleton(name)) {
        if (letter == U'i' || letter == U'1' || letter == U'|') {
            letters += U'l';
        } else if (letter == U'm') {
            letters += U"rn";
        } else {
            letters += letter == U'0' ? U'o' : letter;
        }
    }
    return letters;
}

}  // namespace gobblenet::inline text
