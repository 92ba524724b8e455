// A replay file is a signature and then records:
//
//     size of the record (4)   its CRC-32 (4)   CRC-32 of those eight bytes (4)   pb::ReplayRecord
//
// The second checksum tells a damaged size from a file that was cut off.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "common/game/rules.hpp"

namespace gobblenet::inline replay {

// Its message names the cause.
class ReplayError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline constexpr std::string_view replay_extension = ".replay";
inline constexpr std::size_t max_replay_bytes = 64 << 20;
inline constexpr std::size_t max_record_body_bytes = 256 << 10;  // Unpacked.

struct ReplayRecord {
    enum class Kind : std::uint8_t { unknown, header, maze, chunk, end };

    Kind kind = Kind::unknown;
    std::string body{};
    Tick first_tick = 0;
    Tick last_tick = 0;
};

// What every file starts with, version included.
std::string replay_signature();

// Compresses the body and adds the checksums.
std::string seal_record(const ReplayRecord& record);

// Removes the signature from the front of `bytes`. Throws ReplayError if it is not that of a version that we read.
void take_signature(std::string_view& bytes);

enum class Wholeness : std::uint8_t { whole, cut_off, damaged };

// If the next record is whole, moves it from the front of `bytes` to `record`, with its body still compressed.
Wholeness take_record(std::string_view& bytes, ReplayRecord& record);

// Throws ReplayError.
std::string unpack_body(const ReplayRecord& record);

}  // namespace gobblenet::inline replay
