#pragma once

#include <string_view>

#include <emscripten/val.h>

namespace gobblenet::browser {

// A Uint8Array on the game's own memory, which script must copy if it keeps it.
inline emscripten::val view_of(std::string_view bytes) {
    return emscripten::val(
        emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const unsigned char*>(bytes.data())));
}

}  // namespace gobblenet::browser
