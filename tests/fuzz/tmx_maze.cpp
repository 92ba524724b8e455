// The input is a map, then after a NUL its tileset, then after another its template. What is left out is taken from
// the test maps, so those serve as seeds: tests/unit/maze/maps/.
#include <array>
#include <cstdint>

#include "common/maze/formats/maze_file.hpp"
#include "common/maze/tiled/tmx.hpp"
#include "tests/fuzz/maze_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gobblenet;
    static const std::string usual_tileset = read_maze_bytes(GOBBLENET_TESTS_DIR "/../docs/tiled/gobblenet.tsx");
    static const std::string usual_template = read_maze_bytes(GOBBLENET_TESTS_DIR "/unit/maze/maps/templates/dot.tx");
    std::array<std::string_view, 3> parts{"", usual_tileset, usual_template};
    std::string_view input(reinterpret_cast<const char*>(data), size);
    for (std::size_t index = 0; index < parts.size() && !input.empty(); ++index) {
        parts[index] = input.substr(0, input.find('\0'));
        input.remove_prefix(std::min(input.size(), parts[index].size() + 1));
    }
    const auto files = [&](const std::filesystem::path& path) {
        return std::string(parts[path.extension() == ".tx" ? 2 : 1]);
    };
    try {
        exercise_maze(load_tmx_maze(parts[0], "fuzz", "", files));
    } catch (const MazeError& error) {
        if (error.cause().empty()) std::abort();
    }
    return 0;
}
