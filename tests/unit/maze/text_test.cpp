// The text format, what is derived from it, the catalogue and `gobblenet-ctl maze`.
#include <sstream>

#include <gmock/gmock.h>

#include "common/file/whole_file.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/catalogue.hpp"
#include "common/maze/formats/maze_file.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/maze/path.hpp"
#include "common/text/strings.hpp"
#include "server/ctl/maze_commands.hpp"
#include "tests/support/temporary_folder.hpp"
#include "tests/tools/allocation_count.hpp"
#include "tests/unit/maze/refusal.hpp"

namespace gobblenet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::vector<std::string> sample_rows{
    "###########",  //
    "#o.>.....X#",  //
    "#.###-###.#",  //
    " .#HHGHH#. ",  //
    "#t#######~#",  //
    "#...R.F..o#",  //
    "###########",
};

std::string joined(const std::vector<std::string>& rows, const std::string& before = "",
                   const std::string& after = "\n") {
    std::string text;
    for (const std::string& row : rows) text.append(before).append(row).append(after);
    return text;
}

std::string text_refusal(const std::string& text) {
    return refusal([&] { read_text_maze(text); });
}

std::vector<std::string> turned_clockwise(const std::vector<std::string>& rows) {
    std::vector<std::string> turned(rows[0].size());
    for (const std::string& row : rows) {
        for (std::size_t x = 0; x < row.size(); ++x) turned[x].insert(0, 1, row[x]);
    }
    return turned;
}

TEST(TextMaze, ReadsEveryCharacterAndWritesItBack) {
    const LoadedMaze loaded = load_text_maze(joined(sample_rows), "sample");
    const MazePlan& plan = loaded.maze.plan();
    EXPECT_EQ(maze_rows(loaded.maze, loaded.marks), sample_rows);
    EXPECT_EQ(plan.runner_starts[0].pixel, centre_of({4, 5}));
    EXPECT_EQ(plan.ghost_starts[0].pixel, centre_of({5, 3}));
    EXPECT_EQ(plan.fruit, centre_of({6, 5}));
    EXPECT_EQ(plan.portals, (std::vector<Tile>{{9, 1}}));
    EXPECT_FALSE(loaded.maze.exits({4, 1}).has(Direction::left));
    EXPECT_TRUE(loaded.maze.wraps_horizontally());
    EXPECT_FALSE(loaded.maze.wraps_vertically());
    EXPECT_THAT(notes_of(loaded), testing::IsEmpty());
}

TEST(TextMaze, ReadsTheSameHoweverAnEditorSavedIt) {
    std::vector<std::string> trimmed = sample_rows;
    trimmed[3].pop_back();
    trimmed.insert(trimmed.begin() + 2, "; a comment, with ünknown characters");
    for (const std::string& text :
         {joined(sample_rows, "", "\r\n"), joined(sample_rows, "", "\r"), "\xEF\xBB\xBF" + joined(sample_rows),
          "; title\n\n  \n" + joined(sample_rows) + "\n\n", joined(sample_rows, "    ", "  \t\n"), joined(trimmed),
          ascii_lowercase(joined(sample_rows))}) {
        EXPECT_TRUE(read_text_maze(text) == read_text_maze(joined(sample_rows))) << text;
    }
}

TEST(TextMaze, RefusesWithTheRowAndColumnInTheFile) {
    EXPECT_THAT(text_refusal("; note\n\n #####\n #R#.#\n #.###\n #####\n"),
                HasSubstr("row 4, column 5: this dot cannot be reached"));
    EXPECT_THAT(text_refusal("######\n#R.>.#\n######\n"), HasSubstr("row 2, column 4: one-way passages trap"));
    EXPECT_THAT(text_refusal("#####\n#R.?#\n#####\n"), HasSubstr("row 2, column 4: '?' is not a tile"));
    EXPECT_THAT(text_refusal("#####\n#R\t.#\n#####\n"), HasSubstr("row 2, column 3: a tab"));
    EXPECT_THAT(text_refusal("######\n#R.#F#\n######\n"), HasSubstr("row 2, column 5: this fruit spot is cut off"));
    EXPECT_THAT(text_refusal("#####\n#.-.#\n#...#\n#####\n"), HasSubstr("row 2, column 3: a house is a closed room"));
}

TEST(TextMaze, RefusesWhatIsNoMaze) {
    EXPECT_THAT(text_refusal("\n; nothing\n"), HasSubstr("no maze"));
    EXPECT_THAT(text_refusal("#####\n#R  #\n#####\n"), HasSubstr("no dots"));
    EXPECT_THAT(text_refusal("###\n#.#\n###\n"), HasSubstr("nowhere to go"));
    EXPECT_THAT(text_refusal({"\xFF\xFE#\0", 4}), HasSubstr("UTF-16"));
    EXPECT_THAT(text_refusal({"\0#", 2}), HasSubstr("UTF-16"));
    EXPECT_THAT(text_refusal("#\xC2\xA0#"), HasSubstr("no-break space"));
    EXPECT_THAT(text_refusal(joined(std::vector<std::string>(65, "#.#"))),
                HasSubstr("3 x 65 tiles; the limit is 64 x 64"));
    EXPECT_EQ(text_refusal(joined(std::vector(64, std::string(64, '.')), "   ")), "accepted");
}

TEST(Derivation, FindsAHouseWithADoorOfAnyWidthFacingAnyWay) {
    for (const char* door : {"###-####", "###--###", "##---###", "##----##", "########"}) {
        std::vector<std::string> rows{"############", "#..........#", "#." + std::string(door) + ".#",
                                      "#.#      #.#", "#.#  G   #.#", "#.#      #.#",
                                      "#.########.#", "#..........#", "############"};
        for (Direction exit = Direction::up; const int turn : {0, 1, 2, 3}) {
            SCOPED_TRACE(door + std::to_string(turn));
            const Maze maze = read_text_maze(joined(rows));
            const House house = maze.plan().house.value();
            const bool is_cut = std::string(door).find('-') == std::string::npos;
            EXPECT_EQ(house.exit, is_cut ? Direction::up : exit);
            EXPECT_EQ(std::ranges::count(maze.plan().cells, Terrain::house, &Cell::terrain), 18);
            const bool is_odd = std::ranges::count(maze.plan().cells, Terrain::door, &Cell::terrain) % 2 == 1;
            EXPECT_EQ(house.door_step == centre_of(tile_of(house.door_step)), is_odd);
            EXPECT_GE(maze.plan().ghost_starts.size(), 8U);
            rows = turned_clockwise(rows);
            exit = clockwise(exit);
        }
    }
}

TEST(Derivation, CompletesAMazeOfNothingButWallsAndDots) {
    std::vector<std::string> rows = maze_rows(*builtin_maze("arcade"), {});
    for (std::string& row : rows) {
        std::ranges::replace(row, 'o', '.');
        std::ranges::replace(row, '-', '#');
        std::ranges::replace(row, 'H', ' ');
    }
    const Maze maze = read_text_maze(joined(rows));
    const MazePlan& plan = maze.plan();
    const auto steps = [&](const Start& from, const Start& to) {
        return find_path(maze, tile_of(from.pixel), tile_of(to.pixel), maze.exits(tile_of(from.pixel)))->length;
    };
    EXPECT_FALSE(plan.house);
    EXPECT_EQ(maze.cell({13, 14}).terrain, Terrain::wall);
    EXPECT_EQ(maze.energizers().count(), 4);
    EXPECT_TRUE(maze.energizers().has({1, 1}) && maze.energizers().has({26, 29}));
    EXPECT_EQ(plan.portals.size(), 4U);
    for (const Start& ghost : plan.ghost_starts) EXPECT_GE(steps(plan.runner_starts[0], ghost), 25);
    for (const Start& runner : plan.runner_starts) {
        for (const Start& ghost : plan.ghost_starts) EXPECT_GE(steps(ghost, runner), 10);
        for (const Start& other : plan.runner_starts) EXPECT_TRUE(&other == &runner || steps(runner, other) >= 8);
    }
}

TEST(Derivation, PutsAPairOfMarksOnTheAxisAndRepeatsStartsInATinyMaze) {
    const MazePlan plan = read_text_maze("######\n#.RR.#\n######\n").plan();
    EXPECT_EQ(plan.runner_starts[0].pixel, (Pixel{23, 12}));
    EXPECT_EQ(plan.runner_starts[7].pixel.y, 12);
    EXPECT_EQ(plan.ghost_starts.size(), 4U);
}

class MazeFiles : public testing::Test {
protected:
    std::string write(const std::string& name, const std::string& text = joined(sample_rows)) {
        std::filesystem::create_directories((folder.path() / name).parent_path());
        write_whole_file(folder.path() / name, text);
        return (folder.path() / name).string();
    }

    TemporaryFolder folder;
    MazeCatalogue catalogue;
    std::ostringstream out;
    std::ostringstream errors;
};

TEST_F(MazeFiles, JoinTheCatalogueUnderSafeNamesAndOneBadFileSpoilsNothing) {
    for (const char* name : {"Лабиринт.TXT", "Arcade.maze", "delete\x7f.txt", ".hidden.txt", "tiles.png", "tiles.json"})
        write(name);
    write("broken.tmx", "<map");
    for (const char* name : {"broken.tmj", "only.tmj"}) write(name, "{}");
    EXPECT_THAT(catalogue.add_folder(folder.path()),
                ElementsAre(HasSubstr("broken.tmx: line 1"), HasSubstr("only.tmj: this JSON is not a Tiled map")));
    const std::vector<std::string> names = catalogue.names();
    EXPECT_THAT(std::span(names).subspan(builtin_maze_names().size()), ElementsAre("Arcade-2", "delete_", "Лабиринт"));
    EXPECT_EQ(catalogue.find("ARCADE"), builtin_maze("arcade"));
    EXPECT_EQ(catalogue.find(write("other.txt")), nullptr);
    EXPECT_THAT(catalogue.add_folder(folder.path() / "absent"), testing::IsEmpty());
}

TEST_F(MazeFiles, AreLookedUpWithoutReadingEveryName) {
    for (int number = 0; number < 300; ++number) {
        write("a maze with a long name " + std::to_string(number) + ".txt", "####\n#..#\n####\n");
    }
    catalogue.add_folder(folder.path());
    const AllocationCount allocations;
    EXPECT_NE(catalogue.find("A MAZE WITH A LONG NAME 99"), nullptr);
    EXPECT_LT(allocations.so_far(), 5);
}

TEST_F(MazeFiles, AreChosenByNameFileOrFolder) {
    const std::string file = write("cup/b.txt");
    write("cup/a.txt");
    EXPECT_THAT(catalogue.resolve("Duel"), ElementsAre("duel"));
    EXPECT_THAT(catalogue.resolve(file), ElementsAre("b"));
    EXPECT_THAT(catalogue.resolve((folder.path() / "cup").string()), ElementsAre("a", "b"));
    EXPECT_THAT(catalogue.resolve(write("b.txt", "####\n#..#\n####\n")), ElementsAre("b-2"));
    EXPECT_THAT(refusal([&] { catalogue.resolve("dual"); }), HasSubstr("'dual'; the mazes are: arcade retro"));
    write("empty/notes.md");
    EXPECT_THAT(refusal([&] { catalogue.resolve((folder.path() / "empty").string()); }), HasSubstr("holds no"));
}

TEST_F(MazeFiles, AreRefusedIfMissingOversizedOrNotFiles) {
    const auto refusal_of = [](const std::filesystem::path& path) { return refusal([&] { load_maze_file(path); }); };
    EXPECT_THAT(refusal_of(folder.path() / "absent.txt"), HasSubstr("absent.txt: the file is missing"));
    EXPECT_THAT(refusal_of(folder.path()), HasSubstr("not a file"));
    EXPECT_THAT(refusal_of(write("big.txt", std::string(max_maze_file_bytes + 1, '\n'))), HasSubstr("limit is 4 MiB"));
    EXPECT_THAT(refusal_of(GOBBLENET_TESTS_DIR "/stored/0.2.0/match.replay"), HasSubstr("this is a replay"));
    EXPECT_THAT(refusal_of(GOBBLENET_TESTS_DIR "/../docs/tiled/gobblenet.png"), HasSubstr("this is a picture"));
}

TEST_F(MazeFiles, CheckPrintsJsonAndKeepsNotesOutOfIt) {
    ctl::check_maze_command(write("a.txt", "############\n#R.........#\n############\n"), true, out, errors);
    EXPECT_EQ(out.str(),
              R"({"width":12,"height":3,"dots":8,"energizers":1,"rows":["############","#Ro........#","############"]})"
              "\n");
    EXPECT_THAT(errors.str(), HasSubstr("no energizers"));
}

TEST_F(MazeFiles, CommandsPrintMazeFilesOrSayWhyNot) {
    EXPECT_THAT(refusal([&] { ctl::check_maze_command(write("a.txt", "#?"), false, out, errors); }),
                HasSubstr("a.txt: row 1, column 2"));
    EXPECT_THAT(refusal([&] { ctl::generate_maze_command({.width = 5}, false, out); }), HasSubstr("width"));
    ctl::generate_maze_command({.seed = 4}, false, out);
    EXPECT_TRUE(read_text_maze(out.str(), "generated-4") == generate_maze({.seed = 4}));
    out.str("");
    ctl::check_maze_command("Duel", false, out, errors);
    EXPECT_TRUE(read_text_maze(out.str(), "duel") == *builtin_maze("duel"));
}

}  // namespace
}  // namespace gobblenet
