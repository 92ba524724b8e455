#include "common/maze/tiled/tile_data.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <span>
#include <string>
#include <string_view>

#include <sodium/utils.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "common/maze/maze.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze::tiled {
namespace {

constexpr const char* white_space = " \t\r\n";

[[noreturn]] void refuse_excess() {
    throw MazeError("its data holds more tiles than its width times its height");
}

[[noreturn]] void refuse_damage(const std::string& form) {
    throw MazeError("its " + form + " data is damaged or cut short; save the map again from Tiled");
}

void check_count(std::size_t found, std::size_t count) {
    if (found > count) refuse_excess();
    if (found < count) {
        throw MazeError("its data holds " + counted(found, "tile") + " where its size needs " + std::to_string(count));
    }
}

std::uint32_t parse_gid(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(white_space)));
    text = text.substr(0, text.find_last_not_of(white_space) + 1);
    std::uint32_t gid = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), gid);
    if (error != std::errc() || end != text.data() + text.size()) {
        throw MazeError("its data holds '" + printable(text) + "', which is not a tile number");
    }
    return gid;
}

std::vector<std::uint32_t> from_elements(pugi::xml_node holder) {
    std::vector<std::uint32_t> gids;
    for (const pugi::xml_node tile : holder.children("tile")) {
        gids.push_back(parse_gid(tile.attribute("gid").as_string("0")));
    }
    return gids;
}

std::vector<std::uint32_t> from_csv(std::string_view text) {
    std::vector<std::uint32_t> gids;
    while (text.find_first_not_of(white_space) != std::string_view::npos) {
        const std::string_view field = text.substr(0, text.find(','));
        gids.push_back(parse_gid(field));
        text.remove_prefix(std::min(text.size(), field.size() + 1));
    }
    return gids;
}

std::vector<unsigned char> from_base64(std::string_view text) {
    std::vector<unsigned char> bytes(text.size() + 1);
    std::size_t size = 0;
    if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), white_space, &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
        refuse_damage("base64");
    }
    bytes.resize(size);
    return bytes;
}

// These write no more than `output` holds, so a decompression bomb stops there. They return the size written.
std::size_t inflate_into(std::span<unsigned char> output, std::span<unsigned char> input) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = input.data();
    stream.avail_in = static_cast<uInt>(input.size());
    stream.next_out = output.data();
    stream.avail_out = static_cast<uInt>(output.size());
    const int result = inflateInit2(&stream, zlib_or_gzip) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    inflateEnd(&stream);
    if (result == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0) refuse_excess();
    if (result != Z_STREAM_END) refuse_damage("compressed");
    return stream.total_out;
}

std::size_t unzstd_into(std::span<unsigned char> output, std::span<const unsigned char> input) {
    const std::size_t size = ZSTD_decompress(output.data(), output.size(), input.data(), input.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) refuse_excess();
    if (ZSTD_isError(size) != 0) refuse_damage("compressed");
    return size;
}

std::vector<std::uint32_t> from_bytes(std::vector<unsigned char> input, std::string_view compression,
                                      std::size_t count) {
    std::vector<std::uint32_t> gids(count);
    const std::span output(reinterpret_cast<unsigned char*>(gids.data()), count * sizeof(std::uint32_t));
    std::size_t size = input.size();
    if (compression == "zlib" || compression == "gzip") {
        size = inflate_into(output, input);
    } else if (compression == "zstd") {
        size = unzstd_into(output, input);
    } else if (!compression.empty()) {
        throw MazeError("its compression is '" + printable(compression) + "'; use zlib, gzip, zstd or none");
    } else if (size <= output.size()) {
        std::ranges::copy(input, output.begin());
    } else {
        refuse_excess();
    }
    gids.resize(size / sizeof(std::uint32_t));
    for (std::uint32_t& gid : gids) {
        const auto bytes = std::bit_cast<std::array<unsigned char, 4>>(gid);
        gid = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | std::uint32_t{bytes[3]} << 24;
    }
    return gids;
}

}  // namespace

std::vector<std::uint32_t> decode_tiles(pugi::xml_node data, pugi::xml_node holder, std::size_t count) {
    const std::string_view encoding = data.attribute("encoding").value();
    std::vector<std::uint32_t> gids;
    if (encoding.empty()) {
        gids = from_elements(holder);
    } else if (encoding == "csv") {
        gids = from_csv(holder.child_value());
    } else if (encoding == "base64") {
        gids = from_bytes(from_base64(holder.child_value()), data.attribute("compression").value(), count);
    } else {
        throw MazeError("its encoding is '" + printable(encoding) + "'; use CSV or Base64");
    }
    check_count(gids.size(), count);
    return gids;
}

}  // namespace gobblenet::inline maze::tiled
