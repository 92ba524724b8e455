// The input is a map in TMX or JSON, then after a NUL its tileset, then after another its template. What is left out is
// taken from the test maps, so those serve as seeds: tests/unit/maze/maps/.
#include <array>
#include <cstdint>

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
    const std::filesystem::path map = "fuzz.tmx";
    exercise_maze_file(map, [&](const std::filesystem::path& path) {
        if (path == map) return std::string(parts[0]);
        return std::string(parts[path.extension() == ".tx" || path.extension() == ".tj" ? 2 : 1]);
    });
    return 0;
}
