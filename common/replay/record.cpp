#include "common/replay/record.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <new>

#include <zlib.h>
#include <zstd.h>

#include "proto/replay.pb.h"

namespace gobblenet::inline replay {
namespace {

constexpr std::string_view magic = "GOBBLENET REPLAY";
constexpr std::uint32_t format_version = 1;
constexpr std::size_t word_size = 4;
constexpr std::size_t prefix_size = 3 * word_size;
constexpr int compression_level = 1;

void append_word(std::string& bytes, std::size_t word) {
    for (std::size_t index = 0; index < word_size; ++index) bytes += static_cast<char>(word >> 8 * index & 0xFF);
}

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    for (std::size_t index = 0; index < word_size; ++index) {
        word |= std::uint32_t{static_cast<unsigned char>(bytes[offset + index])} << 8 * index;
    }
    return word;
}

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string compressed(std::string_view body) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context) throw std::bad_alloc();
    std::string packed(ZSTD_compressBound(body.size()), '\0');
    const std::size_t size =
        ZSTD_compressCCtx(context.get(), packed.data(), packed.size(), body.data(), body.size(), compression_level);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();  // Given this much room, only memory can run out.
    packed.resize(size);
    return packed;
}

// After a power cut a file can have its full length, and zeros where the last writes never reached the disk.
Wholeness cause_of_mismatch(std::string_view bytes, std::size_t checked_size) {
    const bool fades_out = bytes.find_first_not_of('\0', checked_size - word_size) == std::string_view::npos;
    return fades_out ? Wholeness::cut_off : Wholeness::damaged;
}

}  // namespace

std::string replay_signature() {
    std::string signature(magic);
    append_word(signature, format_version);
    return signature;
}

std::string seal_record(const ReplayRecord& record) {
    pb::ReplayRecord message;
    message.set_kind(static_cast<pb::ReplayRecord::Kind>(record.kind));
    if (!record.body.empty()) message.set_body(compressed(record.body));
    message.set_first_tick(record.first_tick);
    message.set_last_tick(record.last_tick);
    const std::string contents = message.SerializeAsString();
    std::string sealed;
    append_word(sealed, contents.size());
    append_word(sealed, checksum(contents));
    append_word(sealed, checksum(sealed));
    return sealed + contents;
}

void take_signature(std::string_view& bytes) {
    if (bytes.empty()) throw ReplayError("the file is empty");
    if (!magic.starts_with(bytes.substr(0, magic.size()))) {
        throw ReplayError("this is not a Gobblenet replay, or its first bytes are damaged");
    }
    if (bytes.size() < magic.size() + word_size) throw ReplayError("the replay is cut off before its first snapshot");
    if (const std::uint32_t version = word_at(bytes, magic.size()); version != format_version) {
        throw ReplayError("the replay is damaged, or needs a newer Gobblenet: its format is version " +
                          std::to_string(version) + " and this one reads version " + std::to_string(format_version));
    }
    bytes.remove_prefix(magic.size() + word_size);
}

Wholeness take_record(std::string_view& bytes, ReplayRecord& record) {
    if (bytes.size() < prefix_size) return Wholeness::cut_off;
    if (checksum(bytes.substr(0, 2 * word_size)) != word_at(bytes, 2 * word_size)) {
        return cause_of_mismatch(bytes, prefix_size);
    }
    const std::size_t size = word_at(bytes, 0);
    if (bytes.size() - prefix_size < size) return Wholeness::cut_off;
    const std::string_view contents = bytes.substr(prefix_size, size);
    if (checksum(contents) != word_at(bytes, word_size)) return cause_of_mismatch(bytes, prefix_size + size);

    pb::ReplayRecord message;
    if (!message.ParseFromArray(contents.data(), static_cast<int>(size)) ||
        std::max(message.first_tick(), message.last_tick()) > std::numeric_limits<Tick>::max()) {
        return Wholeness::damaged;
    }
    const int kind = pb::ReplayRecord::Kind_IsValid(message.kind()) ? message.kind() : pb::ReplayRecord::UNKNOWN;
    record = {static_cast<ReplayRecord::Kind>(kind), message.body(), static_cast<Tick>(message.first_tick()),
              static_cast<Tick>(message.last_tick())};
    bytes.remove_prefix(prefix_size + size);
    return Wholeness::whole;
}

std::string unpack_body(const ReplayRecord& record) {
    if (record.body.empty()) return {};
    const auto size = ZSTD_getFrameContentSize(record.body.data(), record.body.size());
    if (size > max_record_body_bytes) throw ReplayError("a record is too large or does not state its size");
    std::string body(static_cast<std::size_t>(size), '\0');
    if (ZSTD_decompress(body.data(), body.size(), record.body.data(), record.body.size()) != size) {
        throw ReplayError("a record cannot be unpacked");
    }
    return body;
}

}  // namespace gobblenet::inline replay
