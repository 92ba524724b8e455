// Mazes that a player drops on the game, previews or keeps.
#include <gmock/gmock.h>

#include "client/screens/solo/maze_preview.hpp"
#include "common/maze/formats/text_format.hpp"
#include "tests/unit/screens/events.hpp"
#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;

TEST(MazePreview, APageTakesAMapAndItsTilesetInEitherOrder) {
    World world;
    Player ann(world, world.start_server().address, {.name = "Ann"}, monitor);
    ann.reach("Rooms");
    const auto drop = [&](const std::string& name) {
        open_file(ann.app(), name, read_maze_bytes(GOBBLENET_TESTS_DIR "/../docs/tiled/" + name));
        ann.send({});
    };
    drop("starter.tmx");
    ann.see("the tileset gobblenet.tsx");
    drop("gobblenet.tsx");
    EXPECT_NE(ann.app().match(), nullptr);
    drop("starter.tmx");
    ann.press(Key::escape);
    EXPECT_EQ(ann.app().page_name(), "Rooms");
    drop("starter.tmx");
    EXPECT_NE(ann.app().match(), nullptr);
}

TEST(KeptMaze, IsTheVeryMazeOfAMatchAndOfItsReplay) {
    World world;
    Player ann(world, "Ann", {.solo = true});
    ann.reach("Playing");
    const Maze played = *ann.app().match()->maze;
    const auto expect_kept = [&] {
        ann.click("Keep this maze");
        EXPECT_TRUE(read_text_maze(std::exchange(ann.machine().kept_mazes["arcade"], ""), "arcade") == played);
    };
    ann.wait(1s);
    ann.click("Menu");
    expect_kept();
    ann.click("End the game");
    ann.click("Watch replay");
    ann.click("View…");
    expect_kept();
}

TEST(MazePreview, MarksAFaultAndPlaysTheFileOnceItIsMended) {
    World world;
    Player ann(world, "Ann");
    std::optional<std::string> saved = "#########\n#R.....o#\n#.#####.#\n#...#.#.#\n#########\n";
    const std::string mended = "#########\n#R.....o#\n#.#####.#\n#.......#\n#########\n";
    saved->replace(12, 1, "R?");
    open_maze(ann.app(), [&]() -> std::optional<MazeReport> {
        if (!saved) return std::nullopt;
        return inspect_maze_file("fort.txt",
                                 [text = *std::exchange(saved, std::nullopt)](const auto&) { return text; });
    });
    ann.see("It cannot be played");
    EXPECT_TRUE(ann.app().failed);

    saved = mended;
    ann.see("Mark 1");
    ann.send({key_down(Key::down)});
    ann.until([&] { return ann.actor().score > 0; }, "points");
    EXPECT_FALSE(ann.app().failed);
}

}  // namespace
}  // namespace gobblenet::screens
