# cmake -DFOLDER=FOLDER -DNAME=FUNCTION -DOUTPUT=FILE -P embed_site.cmake
# Writes a source file whose function lists every file in the folder, gzipped. An empty FOLDER gives an empty list.
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/../../common/file/file_as_words.cmake)

set(ENV{SOURCE_DATE_EPOCH} 0)
if(FOLDER)
  file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
endif()
set(count 0)
foreach(path IN LISTS paths)
  file(SIZE ${FOLDER}/${path} size)
  file(SHA256 ${FOLDER}/${path} hash)
  string(SUBSTRING ${hash} 0 16 hash)
  file(ARCHIVE_CREATE OUTPUT ${OUTPUT}.gz PATHS ${FOLDER}/${path} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
  file(SIZE ${OUTPUT}.gz gzipped_size)
  file_as_words(${OUTPUT}.gz words)
  string(APPEND arrays "    static constexpr std::uint64_t file_${count}[] = {${words}};\n")
  string(APPEND files "        {\"/${path}\", R\"(W/\"${hash}\")\", "
                      "{reinterpret_cast<const char*>(file_${count}), ${gzipped_size}}, ${size}},\n")
  math(EXPR count "${count} + 1")
endforeach()
file(REMOVE ${OUTPUT}.gz)

file(WRITE ${OUTPUT} "#include <bit>
#include <cstdint>
#include <vector>

#include \"server/web/site.hpp\"

static_assert(std::endian::native == std::endian::little);

namespace gobblenet::web {

std::span<const SiteFile> ${NAME}() {
${arrays}    static const std::vector<SiteFile> files{
${files}    };
    return files;
}

}
")
