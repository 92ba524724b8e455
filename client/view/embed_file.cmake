# cmake -DINPUT=FILE -DNAME=FUNCTION -DOUTPUT=FILE -P embed_file.cmake
include(${CMAKE_CURRENT_LIST_DIR}/../../common/file/file_as_words.cmake)
file_as_words(${INPUT} words)
file(SIZE ${INPUT} size)
file(WRITE ${OUTPUT} "#include <bit>
#include <cstdint>

#include \"client/view/canvas/embedded.hpp\"

static_assert(std::endian::native == std::endian::little);

std::span<const unsigned char> gobblenet::view::${NAME}() {
    static constexpr std::uint64_t words[] = {${words}};
    return {reinterpret_cast<const unsigned char*>(words), ${size}};
}
")
