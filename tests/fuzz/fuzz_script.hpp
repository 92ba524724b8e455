#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace gobblenet {

inline void require(bool condition) {
    if (!condition) std::abort();
}

inline std::string_view input_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

// Reads a fuzzer's input as a list of steps. Past its end it gives zeros and empty text.
class FuzzScript {
public:
    FuzzScript(const std::uint8_t* data, std::size_t size) : rest_(input_text(data, size)) {}

    bool has_more() const { return !rest_.empty(); }

    int byte() {
        const std::string_view first = take(1);
        return first.empty() ? 0 : static_cast<std::uint8_t>(first.front());
    }

    // Mostly short, but up to 1,138 bytes.
    std::string_view text() {
        const std::size_t size = byte();
        return take(size < 224 ? size : 224 + (size - 224) * 59 / 2);
    }

private:
    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
};

}  // namespace gobblenet
