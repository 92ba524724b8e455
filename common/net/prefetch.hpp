// A busy server wakes to find its connections and rooms gone from the cache, and waiting for them one by one costs more
// than working on them. So it asks for a batch's memory first, and the waits overlap.
#pragma once

#include <cstddef>
#include <span>

namespace gobblenet {

// Starts loading the object. Only a hint: no result depends on it.
template <typename Object>
void prefetch_memory([[maybe_unused]] const Object& object) {
#ifdef __GNUC__
    constexpr std::size_t line_size = 64;
    const auto bytes = std::as_bytes(std::span(&object, 1));
    for (std::size_t offset = 0; offset < bytes.size(); offset += line_size) __builtin_prefetch(&bytes[offset]);
    __builtin_prefetch(&bytes.back());
    // GCC takes a function that only prefetches for one without effect, and drops the calls.
    asm volatile("");
#endif
}

}  // namespace gobblenet
