#include <gtest/gtest.h>

#include "common/maze/builtin.hpp"
#include "common/text/player_text.hpp"
#include "common/wire/maze_wire.hpp"
#include "common/wire/settings_wire.hpp"
#include "common/wire/snapshot_reader.hpp"
#include "common/wire/snapshot_wire.hpp"
#include "common/wire/wire_error.hpp"
#include "tests/unit/game/invariants.hpp"

namespace gobblenet {
namespace {

TEST(Text, IsPlainOnlyIfValidShortAndPrintable) {
    EXPECT_TRUE(is_plain_text("Zoë Жук 迷路", 10));
    EXPECT_FALSE(is_plain_text("Zoë Жук 迷路", 9));
    for (const std::string_view bad : {"a\nb", "\x1b[0m", "\xC3", "\xC0\xAF", "\xED\xA0\x80", "a\xE2\x80\xA8"}) {
        EXPECT_FALSE(is_plain_text(bad, 16));
    }
    EXPECT_FALSE(is_plain_text(std::string("a\0b", 3), 16));
    EXPECT_FALSE(is_plain_text(std::string{'\xE2', '\x80', '\xAE'}, 16));  // Right-to-left override.
}

TEST(Text, IsCutBetweenCharactersAndTrimmed) {
    EXPECT_EQ(first_characters("迷路の鬼", 2), "迷路");
    EXPECT_EQ(first_characters("Zoe\xCC\x88y", 3), "Zo");
    EXPECT_EQ(first_characters("Zoe\xCC\x88y", 4), "Zoe\xCC\x88");
    EXPECT_EQ(first_characters("E\xCC\x81mile", 1), "E");
    EXPECT_EQ(first_characters("ab", 5), "ab");
    EXPECT_EQ(trimmed(" \ta b\r\n"), "a b");
    EXPECT_EQ(trimmed("  "), "");
}

TEST(MazeWire, CarriesEveryMazeWhole) {
    for (const std::string_view name : builtin_maze_names()) {
        EXPECT_TRUE(decode_maze(encode_maze(*builtin_maze(name))) == *builtin_maze(name)) << name;
    }
    const Maze largest = generate_maze({.seed = 1, .width = 64, .height = 64, .hazards = true});
    EXPECT_TRUE(decode_maze(encode_maze(largest)) == largest);
}

TEST(MazeWire, RefusesWhatCouldNotBePlayed) {
    const std::vector<std::function<void(pb::Maze&)>> faults{
        [](pb::Maze& maze) { maze.set_width(29); },
        [](pb::Maze& maze) { maze.set_name("a\nb"); },
        [](pb::Maze& maze) { maze.mutable_items()->RemoveLast(); },
        [](pb::Maze& maze) { maze.add_no_up_cells(28 * 31); },
        [](pb::Maze& maze) { maze.clear_ghost_starts(); },
        [](pb::Maze& maze) { maze.add_runner_starts(); },
        [](pb::Maze& maze) { maze.mutable_runner_starts(0)->mutable_pixel()->set_x(0); },
        [](pb::Maze& maze) { maze.mutable_house()->mutable_hearth()->set_y(900); },
        [](pb::Maze& maze) { maze.mutable_fruit()->set_x(1 << 30); },
    };
    for (std::size_t index = 0; index < faults.size(); ++index) {
        pb::Maze message = encode_maze(*builtin_maze("arcade"));
        faults[index](message);
        EXPECT_THROW(decode_maze(message), WireError) << index;
    }
}

TEST(SettingsWire, CarriesSettingsAndRostersAndRefusesBadOnes) {
    const GameSettings settings{RuleSet::orchard, Mode::royale, true, true, 15'000};
    pb::GameSettings message = encode_settings(settings);
    EXPECT_EQ(decode_settings(message), settings);
    message.set_target_score(1);
    EXPECT_THROW(decode_settings(message), WireError);

    Roster roster;
    roster[15] = {"Жук", 15, true};
    pb::Roster names = encode_roster(roster);
    EXPECT_EQ(decode_roster(names), roster);
    names.mutable_entries(0)->set_seat(16);
    EXPECT_THROW(decode_roster(names), WireError);
}

TEST(SnapshotWire, ADeltaFromAnyEarlierSnapshotGivesTheSameOne) {
    for (const Mode mode : {Mode::classic, Mode::tag, Mode::royale}) {
        Table table({.mode = mode}, {first_seats(16), 1});
        BotHands hands(Skill::easy, 1);
        Random random;
        std::vector<Snapshot> history;
        pb::Snapshot message;
        for (std::uint32_t number = 1; number < 1'500; ++number) {
            hands.steer(table);
            table.run(2);
            const Snapshot now{
                number, random.chance(5), false, table.state, {{3, table.state.tick + 2, Direction::up}}};
            const Snapshot* base = history.empty() ? nullptr : &history[random.below(static_cast<int>(history.size()))];
            encode_snapshot(now, base, message);
            ASSERT_TRUE(decode_snapshot(message, base) == now) << number;
            history.push_back(now);
        }
    }
}

class Reader : public testing::Test {
protected:
    Reader() {
        pb::MatchMaze maze;
        *maze.mutable_maze() = encode_maze(*table.maze);
        reader.add_maze(maze);
    }

    static pb::MatchStart start() {
        pb::MatchStart message;
        message.set_id(5);
        *message.mutable_settings() = encode_settings({});
        return message;
    }

    pb::Snapshot whole(std::uint32_t number) const {
        pb::Snapshot message;
        encode_snapshot({.number = number, .state = table.state, .upcoming = {}}, nullptr, message);
        message.set_match(5);
        return message;
    }

    Table table{{}};
    SnapshotReader reader{start()};
};

TEST_F(Reader, PassesOverWhatIsStaleForeignOrWithoutItsBaseOrMaze) {
    ASSERT_NE(reader.read(whole(10)), nullptr);
    EXPECT_EQ(reader.read(whole(10)), nullptr);
    pb::Snapshot message = whole(11);
    message.set_match(4);
    EXPECT_EQ(reader.read(message), nullptr);
    message = whole(11);
    message.set_maze_number(4);
    EXPECT_EQ(reader.read(message), nullptr);
    message = whole(12);
    message.set_base_age(1);
    EXPECT_EQ(reader.read(message), nullptr);
    EXPECT_EQ(reader.newest()->snapshot.number, 10U);
}

TEST_F(Reader, RefusesAStateThatDoesNotFitAndChangesNothing) {
    ASSERT_NE(reader.read(whole(1)), nullptr);
    const std::vector<std::function<void(pb::Snapshot&)>> faults{
        [](pb::Snapshot& message) { message.set_x(0, 240); },
        [](pb::Snapshot& message) { message.set_y(0, -1); },
        [](pb::Snapshot& message) { message.mutable_x()->Resize(17, 0); },
        [](pb::Snapshot& message) { message.set_dots(0, 0); },
        [](pb::Snapshot& message) { message.add_dots(5'000); },
        [](pb::Snapshot& message) { message.set_level(0); },
        [](pb::Snapshot& message) { message.set_wave(10); },
        [](pb::Snapshot& message) { message.set_ticks(-1); },
        [](pb::Snapshot& message) { message.set_event_count(9); },
        [](pb::Snapshot& message) { message.mutable_events(0)->set_seat(16); },
        [](pb::Snapshot& message) { message.add_actors()->set_seat(16); },
        [](pb::Snapshot& message) { message.add_actors()->set_frenzy(3); },
        [](pb::Snapshot& message) { message.add_upcoming()->set_in_ticks(0); },
        [](pb::Snapshot& message) { message.mutable_part()->set_count(1'000'000); },
    };
    for (std::size_t index = 0; index < faults.size(); ++index) {
        pb::Snapshot message = whole(2);
        faults[index](message);
        EXPECT_THROW(reader.read(message), WireError) << index;
    }
    EXPECT_TRUE(reader.newest()->snapshot.state == table.state);
    EXPECT_NE(reader.read(whole(2)), nullptr);
}

}  // namespace
}  // namespace gobblenet
