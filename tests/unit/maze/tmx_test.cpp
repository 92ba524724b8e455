#include "common/maze/tiled/tmx.hpp"

#include <map>

#include <gmock/gmock.h>

#include "common/maze/formats/maze_file.hpp"
#include "common/maze/formats/text_format.hpp"
#include "common/maze/tiled/labels.hpp"
#include "tests/unit/maze/refusal.hpp"

namespace gobblenet {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using Rows = std::vector<std::string>;

const std::filesystem::path saved_maps = GOBBLENET_TESTS_DIR "/unit/maze/maps";

std::string repeated(const std::string& text, int count) {
    std::string all;
    for (int index = 0; index < count; ++index) all += text;
    return all;
}

// A digit is that tile; anything else is none.
std::string layer(const std::string& name, const Rows& rows) {
    std::string csv;
    for (const std::string& row : rows) {
        for (const char tile : row)
            csv.append(csv.empty() ? "" : ",").append(1, tile >= '1' && tile <= '9' ? tile : '0');
    }
    return "<layer name='" + name + "' width='" + std::to_string(rows[0].size()) + "' height='" +
           std::to_string(rows.size()) + "'><data encoding='csv'>" + csv + "</data></layer>";
}

std::string objects(const std::string& name, const std::string& contents) {
    return "<objectgroup name='" + name + "'>" + contents + "</objectgroup>";
}

std::string property(const std::string& name, const std::string& value) {
    return "<properties><property name='" + name + "' value='" + value + "'/></properties>";
}

// The tiles are 10 by 20 pixels.
std::string map_of(const std::string& contents) {
    return "<map orientation='orthogonal' width='12' height='12' tilewidth='10' tileheight='20'>" + contents + "</map>";
}

const std::string ring = layer("Walls", {"1111111", "1     1", "1 111 1", "1     1", "1111111"});
const std::string two_dots = layer("Dots", {"   ", " 11"});

class Tmx : public testing::Test {
protected:
    LoadedMaze load(const std::string& xml) {
        return complete_maze(read_tiled_drawing(xml, "map", "maps", [&](const std::filesystem::path& path) {
            const auto file = files.find(path.lexically_normal().generic_string());
            if (file == files.end()) throw MazeError("the file is missing");
            return file->second;
        }));
    }

    Rows rows_of(const std::string& contents) {
        const LoadedMaze loaded = load(map_of(contents));
        return maze_rows(loaded.maze, loaded.marks);
    }

    std::string refusal_of(const std::string& xml) {
        return refusal([&] { load(xml); });
    }

    std::map<std::string, std::string> files;
};

TEST_F(Tmx, ReadsTheSameMazeFromEachFormThatTiledSaves) {
    MazePlan expected = load_maze_file(saved_maps / "small.txt").maze.plan();
    for (const char* form :
         {"csv.tmx", "xml.tmx", "base64.tmx", "zlib.tmx", "gzip.tmx", "zstd.tmx", "infinite.tmx", "json-tileset.tmx",
          "objects.tmx", "csv.tmj", "zlib.tmj", "zstd.tmj", "infinite.tmj", "objects.tmj"}) {
        const std::filesystem::path file = saved_maps / (std::string("small-") + form);
        expected.name = file.stem().string();
        const LoadedMaze loaded = load_maze_file(file);
        EXPECT_TRUE(loaded.maze.plan() == expected) << form;
        EXPECT_THAT(notes_of(loaded), testing::IsEmpty()) << form;
    }
}

TEST_F(Tmx, ReadsTheStarterMapWithNothingLeftOut) {
    const LoadedMaze loaded = load_maze_file(GOBBLENET_TESTS_DIR "/../docs/tiled/starter.tmx");
    EXPECT_EQ(loaded.maze.dots().count(), 129);
    EXPECT_TRUE(loaded.maze.plan().house);
    EXPECT_THAT(notes_of(loaded), testing::IsEmpty());
}

TEST_F(Tmx, FindsRolesInWordsWhateverTheirCaseAndNumber) {
    using enum tiled::Role;
    const std::vector<std::pair<const char*, tiled::Role>> cases{{"WALLS", wall},
                                                                 {"wall_collision2", wall},
                                                                 {"GhostDoor", door},
                                                                 {"PowerPellets", energizer},
                                                                 {"powerpill", energizer},
                                                                 {"big dots", energizer},
                                                                 {"Pac-Man", runner},
                                                                 {"playerspawn", runner},
                                                                 {"InkySpawnPoint", ghost},
                                                                 {"Enemies", ghost},
                                                                 {"Points", dot},
                                                                 {"PacDots", dot},
                                                                 {"killdot", energizer},
                                                                 {"Pills", pellet},
                                                                 {"Legal", floor},
                                                                 {"not walkable", wall},
                                                                 {"ghost house", house},
                                                                 {"GhostHouseWalls", wall},
                                                                 {"slows ghosts", slows_ghosts},
                                                                 {"player wall", door},
                                                                 {"Spawn Points", none},
                                                                 {"waypoint", none},
                                                                 {"Tunnel dots", dot},
                                                                 {"ghost tunnel", slows_ghosts},
                                                                 {"Wallpaper", none},
                                                                 {"no collision", none},
                                                                 {"Background", none},
                                                                 {"Tile Layer 1", none}};
    for (const auto& [label, role] : cases) {
        pugi::xml_document document;
        document.append_child("layer").append_attribute("name") = label;
        EXPECT_EQ(tiled::meaning_of({tiled::LabelReader().read(document.first_child())}).role, role) << label;
    }
}

TEST_F(Tmx, TakesTheMostSpecificLabel) {
    const std::string tileset =
        "<tileset firstgid='1' tilewidth='10' tileheight='20'><tile id='2' class='ghost' type='dot'/>"
        "<tile id='3'>" +
        property("kind", "energizer") + "</tile><tile id='4'>" + property("wall", "false") + "</tile></tileset>";
    const std::string things = objects("Dots",
                                       "<object x='10' y='20' width='10' height='20'/><object gid='3' x='20' y='40'/>"
                                       "<object gid='3' name='player' x='30' y='40'/><object gid='4' x='40' y='40'/>"
                                       "<object gid='4' x='50' y='40'>" +
                                           property("energizer", "false") +
                                           "</object>"
                                           "<object type='pill' x='10' y='60'>" +
                                           property("big", "") +
                                           "</object>"
                                           "<object name='player' x='20' y='60'><text>1UP</text></object>");
    EXPECT_EQ(rows_of(tileset + layer("Walls", {"1111111", "1     1", "1 151 1", "1     1", "1111111"}) + things),
              (Rows{"#######", "#.GRo.#", "# # # #", "#o    #", "#######"}));
}

TEST_F(Tmx, TurnsArrowsWithTheirTilesFlips) {
    const std::string tileset = "<tileset firstgid='7'><tile id='0' type='one-way right'/></tileset>";
    const std::string rest = tileset + ring + two_dots;
    for (const auto& [flips, arrow] :
         std::map<unsigned, char>{{0, '>'}, {8, '<'}, {4, '>'}, {2, 'v'}, {6, '^'}, {10, 'v'}, {1, '>'}}) {
        const std::string arrows = "<layer width='1' height='1' offsetx='10' offsety='60'><data><tile gid='" +
                                   std::to_string(flips << 28 | 7) + "'/></data></layer>";
        EXPECT_EQ(rows_of(rest + arrows)[3][1], arrow) << flips;
    }
}

TEST_F(Tmx, TakesADirectionOnlyFromWhatIsSet) {
    const auto arrow = [&](const std::string& type, const std::string& properties) {
        const std::string tileset =
            "<tileset firstgid='7'><tile id='0' type='" + type + "'>" + properties + "</tile></tileset>";
        std::string found;
        const std::string fault = refusal(
            [&] { found = rows_of(tileset + ring + two_dots + layer("", {"  ", "  ", "  ", " 7"}))[3].substr(1, 1); });
        return fault.find("no direction") == std::string::npos ? found : "none";
    };
    const auto both = [](const char* left, const char* right) {
        return std::string("<properties><property name='left' value='") + left + "'/><property name='right' value='" +
               right + "'/></properties>";
    };
    EXPECT_EQ(arrow("one-way", both("true", "false")), "<");
    EXPECT_EQ(arrow("one-way", both("0", "1")), ">");
    EXPECT_EQ(arrow("one-way", both("true", "true")), "none");
    EXPECT_EQ(arrow("one-way", both("false", "false")), "none");
    EXPECT_EQ(arrow("one-way left", property("right", "false")), "<");
    EXPECT_EQ(arrow("one-way left", property("right", "12")), "<");
    EXPECT_EQ(arrow("one-way", property("direction", "left to right")), ">");
    EXPECT_EQ(arrow("one-way from left", ""), ">");
}

TEST_F(Tmx, NotesDotsOfAnotherLookThatItCannotTellApart) {
    const std::string room =
        layer("Walls", {"111111111", "1       1", "1       1", "1       1", "1       1", "111111111"});
    const LoadedMaze loaded =
        load(map_of(room + layer("Dots", {"        ", " 1121211", " 1111111", " 1111111", " 3111113"})));
    EXPECT_THAT(notes_of(loaded), testing::Contains(HasSubstr("4 tiles of another look as plain dots")));
}

TEST_F(Tmx, ReadsJsonAsTiledWroteItBeforeVersionOnePointTwo) {
    const LoadedMaze loaded =
        load(R"({"width": 5, "height": 3, "tilewidth": 8, "tileheight": 8, "orientation": "orthogonal",
        "tilesets": [{"firstgid": 1, "tiles": {"0": {"type": "wall"}}, "tileproperties": {"1": {"kind": "dot"}}}],
        "layers": [{"type": "tilelayer", "data": [1, 1, 1, 1, 1, 1, 2, 2, 0, 1, 1, 1, 1, 1, 1]},
                   {"type": "objectgroup", "objects": [{"x": 28, "y": 12, "properties": {"player": true}}]}]})");
    EXPECT_EQ(maze_rows(loaded.maze, loaded.marks), (Rows{"#####", "#..R#", "#####"}));
    EXPECT_THAT(refusal_of(R"({"rows": []})"), HasSubstr("not a Tiled map"));
    EXPECT_THAT(refusal_of(R"({"layers": [{"type": "tilelayer", "data": [[1]]}]})"), HasSubstr("a list or an object"));
    EXPECT_THAT(refusal_of(R"({"layers": [)"), HasSubstr("cut short"));
}

TEST_F(Tmx, CoversTheTilesWhoseCentresAWallHolds) {
    const std::string room =
        layer("Walls", {"1111111", "1     1", "1     1", "1     1", "1     1", "1111111"}) + two_dots;
    const auto middle = [&](const std::string& wall) {
        const Rows rows = rows_of(room + objects("Collision", wall));
        return rows[2].substr(2, 3) + "|" + rows[3].substr(2, 3);
    };
    EXPECT_EQ(middle("<object x='24' y='49' width='12' height='2'/>"), "## |   ");
    EXPECT_EQ(middle("<object x='50' y='40' width='40' height='10' rotation='90'/>"), "  #|  #");
    EXPECT_EQ(middle("<object x='20' y='45' width='30' height='26'><ellipse/></object>"), "###| # ");
    EXPECT_EQ(middle("<object x='20' y='45' width='30' height='26'><capsule/></object>"), "###| # ");
    EXPECT_EQ(middle("<object x='20' y='40'><polygon points='0,0 32,0 0,40'/></object>"), "## |#  ");
    EXPECT_EQ(middle("<object x='25' y='70'><polyline points='0,0 20,0 20,-20'/></object>"), "  #|###");
}

TEST_F(Tmx, AnchorsTileObjectsAsTheirTilesetSays) {
    const auto runner_at = [&](const std::string& tileset) {
        return load(map_of(tileset + ring + two_dots + objects("Player", "<object gid='5' x='20' y='40'/>")))
            .marks.runners;
    };
    const std::string tiles = "<tileset firstgid='1' tilewidth='10' tileheight='20' ";
    EXPECT_EQ(runner_at(tiles + "/>"), (std::vector<Tile>{{2, 1}}));
    EXPECT_EQ(runner_at(tiles + "objectalignment='topright'/>"), (std::vector<Tile>{{1, 2}}));
    EXPECT_EQ(runner_at(tiles + "><tile id='4'><image width='50' height='20'/></tile></tileset>"),
              (std::vector<Tile>{{4, 1}}));
}

TEST_F(Tmx, LooksUpATemplatesTileInTheTemplatesOwnTileset) {
    files["art/tiles.tsx"] = "<tileset tilewidth='10' tileheight='20'><tile id='0' type='energizer'/></tileset>";
    files["art/things/big.tx"] = "<template><tileset firstgid='1' source='..\\tiles.tsx'/><object gid='1'/></template>";
    files["maps/hero.tj"] = R"({"object": {"name": "player", "point": true}, "type": "template"})";
    const std::string tileset = "<tileset firstgid='1'><tile id='8' type='fruit'/></tileset>";
    const std::string things = objects("",
                                       "<object template='../art/things/big.tx' x='10' y='80'/>"
                                       "<object template='hero.tj' x='25' y='70'/>"
                                       "<object template='hero.tj' name='ghost' x='55' y='70'/>");
    EXPECT_EQ(rows_of(tileset + ring + two_dots + things)[3], "#oR  G#");
}

TEST_F(Tmx, LetsAWallBeatADotAndSaysSo) {
    const LoadedMaze loaded = load(map_of(ring + layer("Dots", {"1  ", " 11", "  1"})));
    EXPECT_EQ(loaded.maze.dots().count(), 2);
    EXPECT_THAT(notes_of(loaded), testing::ElementsAre("left out 2 dots inside walls"));
}

TEST_F(Tmx, TakesPelletsBesideDotsOrARareKindOfDotForEnergizers) {
    const Rows expected{"#######", "#..o..#", "# ### #", "#..o..#", "#######"};
    EXPECT_EQ(rows_of(ring + layer("Dots", {"      ", " 11 11", "      ", " 11 11"}) +
                      layer("Pellets", {"    ", "   1", "    ", "   1"})),
              expected);
    EXPECT_EQ(rows_of(ring + layer("Pellets", {"      ", " 11211", "      ", " 11211"})), expected);
}

TEST_F(Tmx, WallsInLabelledFloorAndHollowsOutItsHouse) {
    const std::string floor =
        layer("Walkable", {"1        ", "         ", " 1111111 ", " 1     1 ", "11     11", " 1     1 ", " 1111111 "});
    EXPECT_EQ(rows_of(floor + layer("Dots", {"  ", "  ", " 1"}) +
                      objects("Gate", "<object x='40' y='60' width='10' height='20'/>")),
              (Rows{"#########", "#.      #", "# ##-## #", "  #HHH#  ", "# ##### #", "#       #", "#########"}));
}

TEST_F(Tmx, TakesALoneUnlabelledLayerForWalls) {
    const std::string lone =
        layer("Kachelebene 1", {"        ", " 1222223", " 4     4", " 4 555 4", " 4     4", " 6222227"});
    const Rows expected{"#######", "#o....#", "#.###.#", "#.....#", "#######"};
    EXPECT_EQ(rows_of(lone), expected);
    EXPECT_EQ(rows_of(layer("Backdrop", Rows(6, "99999999")) + lone), expected);
}

TEST_F(Tmx, RefusesRatherThanGuess) {
    const std::string art = layer("Art", {"1222223", "4888884", "4855584", "4888884", "6222227"});
    const std::string sweets = layer("Sweets", {"       ", " 11111 ", "       ", " 11111 "});
    const auto advises = AllOf(HasSubstr("Labels found: "), HasSubstr("wall or collision"));
    EXPECT_THAT(refusal_of(map_of(art)), AllOf(advises, HasSubstr("'Art'")));
    EXPECT_THAT(refusal_of(map_of(art + sweets)), advises);
    EXPECT_THAT(refusal_of(map_of(ring + sweets)), AllOf(advises, HasSubstr("where its dots are")));
    EXPECT_THAT(refusal_of(map_of(two_dots + objects("Walls", "<object x='9' y='0' width='2' height='99'/>"))),
                HasSubstr("whole tiles"));
    EXPECT_THAT(refusal_of(map_of(ring + two_dots + layer("one-way", {"    ", "   1"}))), HasSubstr("no direction"));
    EXPECT_THAT(refusal_of("<map orientation='isometric'/>"), HasSubstr("the map is isometric"));
    EXPECT_THAT(refusal_of("<tileset/>"), HasSubstr("not a Tiled map"));
}

TEST_F(Tmx, NamesAnUnreachableDotAsTiledDoes) {
    const std::string walls = layer("Walls", {"       ", " 111111", " 1  1 1", " 111111"});
    EXPECT_THAT(refusal_of(map_of(walls + layer("Dots", {"      ", "      ", "  11 1"}))),
                AllOf(HasSubstr("row 3, column 6: this dot cannot be reached"), HasSubstr("tile 5, 2")));
}

TEST_F(Tmx, RefusesEveryTruncation) {
    const std::string xml = "<?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'>" + map_of(ring + two_dots);
    EXPECT_EQ(refusal_of(xml), "accepted");
    for (std::size_t size = 0; size < xml.size(); ++size)
        ASSERT_THAT(refusal_of(xml.substr(0, size)), HasSubstr("cut short"));
}

TEST_F(Tmx, RefusesTileDataThatDoesNotFitItsLayer) {
    const auto data = [&](const std::string& attributes, const std::string& text) {
        return refusal_of(
            map_of("<layer name='L' width='2' height='2'><data " + attributes + ">" + text + "</data></layer>"));
    };
    EXPECT_THAT(data("encoding='csv'", "1,2,3"), HasSubstr("layer 'L': its data holds 3 tiles where its size needs 4"));
    EXPECT_THAT(data("encoding='csv'", "1,2,3,4,5"), HasSubstr("more tiles"));
    EXPECT_THAT(data("encoding='csv'", "1,2,-3,4"), HasSubstr("'-3', which is not a tile number"));
    EXPECT_THAT(data("encoding='base64'", "AAA*"), HasSubstr("base64 data is damaged"));
    EXPECT_THAT(data("encoding='base64' compression='zlib'", "eJxj"), HasSubstr("compressed data is damaged"));
    EXPECT_THAT(data("encoding='base64' compression='lzma'", "AAAA"), HasSubstr("'lzma'"));
    // These unpack to far more than the layer's 16 bytes.
    EXPECT_THAT(
        data("encoding='base64' compression='zlib'", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"),
        HasSubstr("more tiles"));
    EXPECT_THAT(data("encoding='base64' compression='zstd'",
                     "KLUv/aAAABAAVAAAEAAAAQD7/znAAgIAEAACABAAAgAQAAIAEAACABAAAgAQAAMAEAA="),
                HasSubstr("more tiles"));
}

TEST_F(Tmx, RefusesWhatIsHugeDeepOrMissing) {
    const auto too_large = AllOf(HasSubstr("too large"), HasSubstr("64 x 64"));
    EXPECT_THAT(refusal_of(map_of("<layer width='100000' height='100000'><data/></layer>")), too_large);
    EXPECT_THAT(refusal_of(map_of(layer("Walls", Rows(3, std::string(65, '1'))))), too_large);
    EXPECT_THAT(refusal_of(map_of(objects("Walls", "<object width='900000' height='900000'/>"))), too_large);
    EXPECT_THAT(refusal_of(map_of(objects("Walls", "<object x='1e300'/>"))), too_large);
    EXPECT_THAT(refusal_of(map_of(repeated("<group>", 50'000) + repeated("</group>", 50'000))),
                HasSubstr("nested too deeply"));
    EXPECT_THAT(refusal_of(map_of(repeated("<a/>", 900'000))), HasSubstr("too many elements"));
    EXPECT_THAT(refusal_of(map_of("<tileset firstgid='1' source='gone.tsx'/>" + ring + two_dots)),
                testing::ContainsRegex("the tileset maps.gone.tsx: the file is missing"));
    EXPECT_THAT(refusal_of(map_of(objects("", "<object template='gone.tx'/>"))),
                testing::ContainsRegex("the template maps.gone.tx"));
    files["maps/deep.json"] = "{\"a\":" + std::string(1'000'000, '[');
    EXPECT_THAT(refusal_of(map_of("<tileset source='deep.json'/>")), HasSubstr("nested too deeply"));
}

TEST_F(Tmx, CropsAMapThatIsMostlyEmpty) {
    Rows rows(100, std::string(100, ' '));
    rows[90].replace(80, 4, "1111");
    rows[91].replace(80, 4, "1221");
    rows[92].replace(80, 4, "1111");
    EXPECT_EQ(rows_of("<tileset firstgid='1'><tile id='1' type='dot'/></tileset>" + layer("Walls", rows)),
              (Rows{"####", "#..#", "####"}));
}

}  // namespace
}  // namespace gobblenet
