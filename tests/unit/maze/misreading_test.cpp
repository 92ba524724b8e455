// Other people's mazes are read right, or refused with a way to mend them.
#include <gmock/gmock.h>

#include "common/maze/builtin.hpp"
#include "common/maze/formats/maze_file.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/maze/generator/generator.hpp"
#include "tests/unit/maze/refusal.hpp"

namespace gobblenet {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

LoadedMaze sample(const std::string& name) {
    return load_maze_file(GOBBLENET_TESTS_DIR "/unit/maze/misread/" + name);
}

std::vector<std::string> rows_read_from(const std::string& text) {
    const LoadedMaze loaded = load_text_maze(text, "maze");
    return maze_rows(loaded.maze, loaded.marks);
}

std::string why_refused(const std::string& text) {
    return refusal([&] { load_text_maze(text, "maze"); });
}

std::string with_walls_as(char wall) {
    std::string text = "#######\n#o....#\n#.###.#\n#.....#\n#######\n";
    std::ranges::replace(text, '#', wall);
    return text;
}

TEST(Misreading, XIsTheWallsOfAMazeWithoutHashes) {
    const LoadedMaze loaded = sample("x-walls.txt");
    EXPECT_EQ(maze_rows(loaded.maze, loaded.marks)[2], "#.##.##.#");
    EXPECT_THAT(notes_of(loaded), ElementsAre(HasSubstr("X is its walls")));
    EXPECT_EQ(rows_read_from(with_walls_as('x')), rows_read_from(with_walls_as('#')));
}

TEST(Misreading, WallsOfAnyOtherCharacterGetALegendThatMendsThem) {
    for (const char wall : std::string("OHGRFPt~v-W1*+|@")) {
        const std::string legend = std::string("legend: ") + wall + "=wall";
        EXPECT_THAT(why_refused(with_walls_as(wall)), HasSubstr(legend));
        EXPECT_EQ(rows_read_from(legend + "\n" + with_walls_as(wall)), rows_read_from(with_walls_as('#'))) << wall;
    }
}

TEST(Misreading, WallsOfSeveralCharactersAreNotTakenForSomethingElse) {
    EXPECT_THAT(why_refused("+---+\n|.o.|\n+---+\n"), HasSubstr("legend: -=wall +=wall |=wall"));
    EXPECT_THAT(why_refused("┌───┐\n│.o.│\n└───┘\n"), HasSubstr("│=wall"));
    EXPECT_THAT(why_refused(with_walls_as('O').replace(3, 1, "#")), HasSubstr("legend: O=wall"));
    EXPECT_THAT(notes_of(load_text_maze("#######\n#o....#\n#.XXX.#\n#######\n", "maze")),
                ElementsAre(HasSubstr("portals stand in a row")));
}

TEST(Misreading, AnAbsurdCrowdOfMarksIsRefused) {
    const auto with_rows_of = [](char tile) {
        const std::string inner = "#." + std::string(20, tile) + ".#\n";
        return std::string(24, '#') + "\n" + inner + inner + std::string(24, '#');
    };
    EXPECT_THAT(why_refused(with_rows_of('X')), AllOf(HasSubstr("row 2, column 3"), HasSubstr("legend: X=wall")));
    EXPECT_THAT(why_refused("#############\n#ooooooooooo#\n#############\n"), HasSubstr("legend: o=dot"));
    EXPECT_THAT(why_refused(with_rows_of('o').replace(26, 1, "O")), HasSubstr("legend: o=dot"));
    EXPECT_THAT(why_refused(with_rows_of('f')), HasSubstr("legend: f=floor"));
    EXPECT_THAT(why_refused("######\n#P..P#\n######\n"), HasSubstr("legend: P=energizer"));
    EXPECT_THAT(notes_of(load_text_maze(with_rows_of('o'), "feast")), ElementsAre(HasSubstr("most of the food")));
}

TEST(Misreading, AGridThatIsSpacedOutOrHasNoDotsIsRefusedWithItsMend) {
    const std::string wide = "# # # # #\n# . o . #\n# # # # #\n";
    EXPECT_THAT(why_refused(wide), HasSubstr("legend: space=skip"));
    EXPECT_THAT(rows_read_from("legend: space=skip\n" + wide), ElementsAre("#####", "#.o.#", "#####"));
    EXPECT_THAT(why_refused("#####\n\n#.o.#\n\n#####\n"), HasSubstr("every other line is blank"));
    EXPECT_THAT(why_refused("XXXXX\nX P X\nXXXXX\n"), HasSubstr("legend: space=dot"));
}

TEST(Misreading, AnOpenEdgeWithMarksOnItIsNoTitle) {
    for (const std::string edge : {"# R G #", "#R.G.F", "oR G"}) {
        EXPECT_THAT(rows_read_from(edge + "\n#.....#\n#.....#\n#######\n"), testing::SizeIs(4)) << edge;
    }
}

TEST(Misreading, AReplayIsToldFromAMazeByItsNameOrItsStart) {
    const auto why = [](const char* name, const char* bytes) {
        return inspect_maze_file(name, [&](const auto&) { return bytes; }).refusal;
    };
    EXPECT_THAT(why("final.txt", "GOBBLENET REPLAY"), HasSubstr("this is a replay"));
    EXPECT_THAT(why("final.replay", ""), HasSubstr("Keep this maze"));
}

TEST(Misreading, BerkeleysNotationReadsAsItIs) {
    EXPECT_THAT(rows_read_from("%%%%%%%\n%o.G1.%\n%.%%%.%\n%..P..%\n%%%%%%%\n"),
                ElementsAre("#######", "#o.GG.#", "#.###.#", "#..R..#", "#######"));
    EXPECT_THAT(rows_read_from("#####\n#.P.#\n#####\n"), Contains("#.R.#"));
}

TEST(Misreading, ALegendReadsListsOfNumbersAndDrawnBoxes) {
    const std::string list = "[\n  [1, 1, 1, 1, 1],\n  [1, 0, 2, 0, 1],\n  [1, 0, 2, 0, 1],\n  [1, 1, 1, 1, 1]\n]\n";
    EXPECT_THAT(why_refused(list),
                AllOf(HasSubstr("1 (14)"), HasSubstr(",=skip"), HasSubstr("1=wall"), HasSubstr("space=skip")));
    EXPECT_THAT(rows_read_from("Legend: 1=walls, 0=dots, 2=energizer [],=skip space=skip\n" + list),
                ElementsAre("#####", "#.o.#", "#.o.#", "#####"));
    EXPECT_THAT(rows_read_from("┌──┐\n│··│\n└──┘\nlegend: ┌─┐│└┘=wall ·=dot"), ElementsAre("####", "#..#", "####"));
    EXPECT_THAT(why_refused("legend: ,=skip\n#,#,#,#,#,#\n#,R,.,#,.,#\n#,#,#,#,#,#"),
                HasSubstr("row 3, column 9: this dot"));
    EXPECT_THAT(why_refused("\nlegend: 1=brick\n111"), AllOf(HasSubstr("row 2: 'brick'"), HasSubstr("wall, floor")));
    EXPECT_THAT(why_refused("legend: 1 = wall\n111"), HasSubstr("without spaces"));
    EXPECT_THAT(why_refused("legend: 1=wall 1=dot\n111"), HasSubstr("two meanings"));
}

TEST(Misreading, EachNotationGivesTheSameMaze) {
    const auto rows_of = [](const std::string& name) {
        const LoadedMaze loaded = load_maze_file(GOBBLENET_TESTS_DIR "/unit/maze/texts/" + name);
        return maze_rows(loaded.maze, loaded.marks);
    };
    for (const char* name : {"berkeley.lay", "numbers.txt", "boxes.txt"})
        EXPECT_EQ(rows_of(name), rows_of("titled.txt")) << name;
}

TEST(Misreading, ATitleIsLeftOutAndNoted) {
    const std::string grid = with_walls_as('#');
    for (const std::string title : {"# Fort", "# Forts", "### Fort ###", "=== FORT ===", "# Go", "```", "Level 1",
                                    "// by me", "7 5", "Fort\n\nby Hugo\n"}) {
        for (const std::string& text : {std::string(title).append("\n").append(grid), grid + title}) {
            EXPECT_EQ(rows_read_from(text), rows_read_from(grid)) << text;
            EXPECT_THAT(notes_of(load_text_maze(text, "maze")), Contains(HasSubstr("looks like a title"))) << text;
        }
    }
}

TEST(Misreading, ARowOfTheWrongLengthIsNamed) {
    EXPECT_THAT(notes_of(sample("one-short-row.txt")), Contains(HasSubstr("row 4 is shorter")));
    EXPECT_THAT(notes_of(load_text_maze("; a\n#####\n#o..#\n#....#\n#####\n", "maze")),
                Contains(HasSubstr("row 4 is longer")));
    EXPECT_THAT(notes_of(load_text_maze("#####\n .o.\n#####\n", "maze")), testing::IsEmpty());
}

TEST(Misreading, FloorThatIsFilledInIsNotedWithItsTiles) {
    const LoadedMaze loaded = load_text_maze("########\n#o..#  #\n########\n", "maze");
    ASSERT_THAT(notes_of(loaded), ElementsAre("filled in 2 floor tiles that nobody can reach"));
    EXPECT_TRUE(loaded.notes[0].tiles.has({5, 1}) && loaded.notes[0].tiles.has({6, 1}));
    EXPECT_THAT(loaded.chosen_places.value().text, HasSubstr("runner's start, ghosts' starts, fruit spot, portals"));
}

TEST(Misreading, AnUnlabelledThirdTileInTheFoodsLayerIsNoDot) {
    const LoadedMaze loaded = sample("three-looks-in-food-layer.tmx");
    EXPECT_EQ(loaded.maze.dots().count(), 85);
    EXPECT_EQ(loaded.maze.energizers().count(), 2);
    EXPECT_TRUE(loaded.maze.energizers().has({5, 1}) && loaded.maze.energizers().has({15, 7}));
    EXPECT_THAT(notes_of(loaded),
                AllOf(Contains(HasSubstr("left out 19 unlabelled tiles")), Not(Contains(HasSubstr("no energizers")))));
}

TEST(Misreading, AFalsePropertySetsNoDirection) {
    EXPECT_EQ(sample("one-way-left.tmx").maze.cell({3, 1}).one_way, Direction::left);
}

TEST(Misreading, ADoorThatIsDrawnAmongTheWallsOpensTheHouse) {
    const LoadedMaze loaded = sample("door-drawn-in-walls-layer.tmx");
    EXPECT_EQ(loaded.maze.cell({5, 2}).terrain, Terrain::door);
    EXPECT_TRUE(loaded.maze.plan().house);
    EXPECT_THAT(notes_of(loaded), Contains(HasSubstr("the house's door")));
}

TEST(Misreading, DamagedJsonIsRefusedAsJson) {
    const auto why = [](const char* bytes) {
        return inspect_maze_file("map.json", [&](const auto&) { return bytes; }).refusal;
    };
    EXPECT_THAT(why(R"({"layers": [{"type": "TileLayer"}]})"), HasSubstr("the type 'TileLayer'"));
    EXPECT_THAT(why(R"(map = {"layers": [{"type": "tilelayer"}]})"), HasSubstr("the JSON is damaged"));
}

TEST(MazeReport, ShowsWhereARefusedMazeGoesWrong) {
    const MazeReport report =
        inspect_maze_file("fort.txt", [](const auto&) { return "; a\n ######\n #R.#.#\n ######\n"; });
    EXPECT_FALSE(report.loaded);
    EXPECT_EQ(report.drawn.value().plan.width, 6);
    EXPECT_EQ(report.faulty_tile, (Tile{4, 1}));
    EXPECT_THAT(report.refusal, HasSubstr("row 3, column 6"));
}

TEST(MazeReport, HasAPictureEvenOfAFileWithAnUnknownCharacter) {
    const MazeReport report =
        inspect_maze_file("fort.txt", [](const auto&) { return "; a\n #####\n #R?.#\n #####\n"; });
    EXPECT_EQ(report.drawn.value().plan.width, 5);
    EXPECT_EQ(report.faulty_tile, (Tile{2, 1}));
    EXPECT_THAT(report.refusal, HasSubstr("row 3, column 4: '?' is not a tile"));
}

TEST(WholeMaze, ReadsBackAsTheVeryMaze) {
    std::vector<Maze> mazes{read_text_maze("legend: _=floor\n____\n_.._\n____\n")};
    for (const std::string_view name : builtin_maze_names()) mazes.push_back(*builtin_maze(name));
    for (std::uint64_t seed = 0; seed < 5; ++seed)
        mazes.push_back(generate_maze({.seed = seed, .difficulty = 9, .hazards = true}));
    for (const Maze& maze : mazes) {
        EXPECT_TRUE(read_text_maze(whole_maze_text(maze), maze.plan().name) == maze) << whole_maze_text(maze);
    }
    const std::string text = whole_maze_text(mazes.back());
    EXPECT_THAT(why_refused(text + "exact: fruit 1 x"), HasSubstr("'x' where it needs a number"));
    EXPECT_THAT(why_refused(text + "exact: no-up 99 0"), HasSubstr("a tile of the maze"));
    EXPECT_THAT(why_refused(text + "exact: runner 11 12 left"), HasSubstr("delete them all"));
}

}  // namespace
}  // namespace gobblenet
