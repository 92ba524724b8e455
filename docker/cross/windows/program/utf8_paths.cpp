// std::filesystem::path gives narrow text in UTF-8, but GCC 12's reads it in the C locale, a character for each byte,
// so every name beyond ASCII would change on its way through. program.cmake has the linker send that conversion here.
#include <cwchar>
#include <locale>

#include <windows.h>

namespace gobblenet::windows {

// Stands for std::codecvt<wchar_t, char, std::mbstate_t>::do_in.
std::codecvt_base::result widen_utf8(const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
                                     const char*& from_next, wchar_t* to, const wchar_t* to_end,
                                     wchar_t*& to_next) asm("__wrap_" GOBBLENET_WIDEN_SYMBOL);

std::codecvt_base::result widen_utf8(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to, const wchar_t* to_end,
                                     wchar_t*& to_next) {
    const int length =
        MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to, static_cast<int>(to_end - to));
    from_next = length == 0 ? from : from_end;
    to_next = to + length;
    return from_next == from_end ? std::codecvt_base::ok : std::codecvt_base::error;
}

}  // namespace gobblenet::windows
