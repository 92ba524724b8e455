// Seed it with tests/unit/maze/maps/.
#include <cstdint>

#include "tests/fuzz/maze_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        gobblenet::exercise_maze(gobblenet::load_text_maze({reinterpret_cast<const char*>(data), size}, "fuzz"));
    } catch (const gobblenet::MazeError& error) {
        if (error.cause().empty()) std::abort();
    }
    return 0;
}
