// Seed it with tests/unit/maze/texts/.
#include <cstdint>

#include "tests/fuzz/maze_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    gobblenet::exercise_maze_file("fuzz.txt",
                                  [&](const auto&) { return std::string(reinterpret_cast<const char*>(data), size); });
    return 0;
}
