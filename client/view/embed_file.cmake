# cmake -DINPUT=FILE -DNAME=FUNCTION -DOUTPUT=FILE -P embed_file.cmake
# Writes the file as 64-bit words, which compile eight times as fast as bytes.
file(READ ${INPUT} hex HEX)
file(SIZE ${INPUT} size)
string(REPEAT "(..)" 8 word)
string(APPEND hex "0000000000000000")
math(EXPR digits "(${size} + 7) / 8 * 16")
string(SUBSTRING ${hex} 0 ${digits} hex)
string(REGEX REPLACE ${word} "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words ${hex})
file(WRITE ${OUTPUT} "#include <bit>
#include <cstdint>

#include \"client/view/canvas/embedded.hpp\"

static_assert(std::endian::native == std::endian::little);

std::span<const unsigned char> gobblenet::view::${NAME}() {
    static constexpr std::uint64_t words[] = {${words}};
    return {reinterpret_cast<const unsigned char*>(words), ${size}};
}
")
