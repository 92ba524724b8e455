// The input is read as a file, and also spliced into the bodies of a sound recording: checksums and compression would
// otherwise stop nearly every mutation at the door.
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "client/playback/replay_player.hpp"
#include "common/game/step.hpp"
#include "common/maze/builtin.hpp"
#include "common/replay/replay_writer.hpp"
#include "tests/fuzz/fuzz_script.hpp"

namespace gobblenet {
namespace {

std::vector<ReplayRecord> sound_records() {
    const Maze& maze = *builtin_maze("duel");
    const Rules rules = make_rules({});
    std::vector<ReplayRecord> records;
    ReplayWriter writer([&](const ReplayRecord& record) { records.push_back(record); });
    State state = new_game(maze, rules, {.players = {1}});
    for (int tick = 0; tick < 240; ++tick) {
        step(state, maze, rules, {});
        if (tick % 8 == 0) writer.add(state, maze, {{{"Ann"}}});
    }
    writer.flush();
    return records;
}

void play_replay(std::string_view bytes) try {
    playback::ReplayPlayer player{Replay(bytes)};
    for (const double share : {1.0, 0.0, 0.6, 0.25}) {
        player.seek(player.length() * share);
        if (!player.frame({}).maze) std::abort();
    }
} catch (const ReplayError& error) {
    if (*error.what() == '\0') std::abort();
}

}  // namespace
}  // namespace gobblenet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gobblenet;
    play_replay(input_text(data, size));

    static const std::vector<ReplayRecord> sound = sound_records();
    std::vector<ReplayRecord> records = sound;
    for (FuzzScript script(data, size); script.has_more();) {
        std::string& body = records[script.byte() % records.size()].body;
        const int high = script.byte();
        const std::size_t at = (high * 256 + script.byte()) % (body.size() + 1);
        const std::string_view patch = script.text();
        body.replace(at, patch.size(), patch);
    }
    std::string file = replay_opening({});
    for (const ReplayRecord& record : records) file += seal_record(record);
    play_replay(file);
    return 0;
}
