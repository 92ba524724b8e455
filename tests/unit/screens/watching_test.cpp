// Replays and the spectator's controls.
#include <gmock/gmock.h>

#include "client/playback/lookahead.hpp"
#include "client/playback/timeline.hpp"
#include "client/view/scene.hpp"
#include "common/file/whole_file.hpp"
#include "common/maze/formats/text_format.hpp"
#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {
namespace {

using namespace std::chrono_literals;

std::string stored_replay(const std::string& release) {
    return read_whole_file(GOBBLENET_TESTS_DIR "/stored/" + release + "/match.replay").value();
}

class OldReplay : public testing::TestWithParam<const char*> {
protected:
    OldReplay() {
        timeline.read(replay, 1'000);
        ann.machine().replays["match-1.replay"] = stored_replay(GetParam());
        launch(ann.app(), {.replay = "match-1.replay"});
        ann.wait(2s);
    }

    Tick tick() { return ann.app().match()->state.tick; }

    World world;
    Player ann{world, "Ann"};
    Replay replay{stored_replay(GetParam())};
    playback::Timeline timeline;
};
INSTANTIATE_TEST_SUITE_P(Stored, OldReplay, testing::Values("0.1.0", "0.2.0"));

class EventfulReplay : public OldReplay {};
INSTANTIATE_TEST_SUITE_P(Stored, EventfulReplay, testing::Values("0.2.0"));

TEST_P(EventfulReplay, KeysJumpToJustBeforeEachMark) {
    ann.press(Key::space);
    ann.press(Key::home);
    for (const playback::Mark& mark : timeline.marks().first(3)) {
        ann.press(Key::page_down);
        EXPECT_NEAR(tick(), mark.tick - 2 * ticks_per_second, 3);
    }
    ann.press(Key::page_up);
    EXPECT_LT(tick(), timeline.marks()[2].tick - 3 * ticks_per_second);
}

TEST_P(EventfulReplay, HighlightsShowTheCatchesInHalfAMinute) {
    const std::vector<playback::Highlight> reel = timeline.highlights();
    ASSERT_FALSE(reel.empty());
    const Time began = world.now();
    int catches = 0;
    ann.press(Key::e);
    ann.until(
        [&] {
            catches += static_cast<int>(std::ranges::count_if(ann.app().match()->events, view::is_catch));
            return ann.app().match()->paused;
        },
        "the highlights to end");
    EXPECT_GT(catches, 0);
    EXPECT_LT(world.now() - began, 31s);
    EXPECT_NEAR(tick(), reel.back().to, 3);
}

TEST_P(EventfulReplay, KeepsOneMazeSoThatAnInstantReplayCanReachIntoTheChunkBefore) {
    const std::shared_ptr<const Maze> maze = ann.app().match()->maze;
    const Tick end_of_chunk = replay.last_tick_of(replay.chunk_at(tick()));
    ann.until([&] { return tick() > end_of_chunk; }, "the next chunk");
    EXPECT_EQ(ann.app().match()->maze, maze);
    ann.press(Key::end);
    ASSERT_GT(replay.chunk_at(tick()), replay.chunk_at(end_of_chunk) + 2);
    EXPECT_EQ(ann.app().match()->maze, maze) << "a seek would paint its walls again";
}

TEST_P(OldReplay, WaitsWhileItsLastSecondsAreShownAgain) {
    ann.press(Key::home);
    ann.wait(1s);
    const Tick before = tick();
    ann.press(Key::b);
    ann.wait(1s);
    EXPECT_EQ(tick(), before);
    ann.until([&] { return tick() > before; }, "it to go on");
    EXPECT_LT(tick(), before + ticks_per_second / 2);
}

TEST_P(OldReplay, TheCleanFeedEndsUnderViewOrWithTheReplay) {
    ann.press(Key::h);
    ann.press(Key::v);
    ann.click("Clean feed");
    EXPECT_FALSE(ann.app().broadcast.clean);
    ann.press(Key::h);
    EXPECT_TRUE(ann.app().broadcast.clean);
    ann.press(Key::escape);
    EXPECT_FALSE(ann.app().broadcast.clean);
}

TEST_P(OldReplay, GivesUpItsMazeWhole) {
    ann.press(Key::v);
    ann.click("Keep this maze");
    const Maze& maze = *ann.app().match()->maze;
    EXPECT_TRUE(read_text_maze(ann.machine().kept_mazes.at(maze.plan().name), maze.plan().name) == maze);
}

TEST_P(OldReplay, APlayerIsFollowedByNumberOrByAStepBack) {
    ann.press(Key::space);
    const Frame& frame = *ann.app().match();
    ann.press(input::digit_key(2));
    EXPECT_TRUE(ann.shows(view::name_of(frame, view::standings_of(frame)[1])));
    ann.press(input::digit_key(2));
    EXPECT_TRUE(ann.shows("Follow"));
    ann.press(Key::q);
    Seat last = no_seat;
    for (const Seat seat : view::players_of(frame.state)) last = seat;
    EXPECT_TRUE(ann.shows(view::name_of(frame, last)));
}

TEST(DamagedReplay, IsNamedAndLeadsBack) {
    World world;
    Player ann(world, "Ann");
    ann.machine().replays["broken.replay"] = "not a replay";
    launch(ann.app(), {.replay = "broken.replay"});
    ann.see("broken.replay");
    EXPECT_TRUE(ann.app().failed);
    ann.press(Key::enter);
    EXPECT_EQ(ann.app().page_name(), "Title");
}

TEST(ReplayList, KeepsRenamesAndDeletes) {
    World world;
    Player ann(world, "Ann");
    auto& replays = ann.machine().replays;
    replays["match-1.replay"] = stored_replay("0.2.0");
    ann.click("Replays");
    ann.click("Keep");
    EXPECT_EQ(replays.begin()->first, "1.replay");
    ann.click("Rename");
    ann.send({{.kind = InputKind::text, .text = "Final"}});
    ann.press(Key::enter);
    EXPECT_EQ(replays.begin()->first, "Final.replay");
    ann.see("Final");
    ann.press(Key::erase);
    ann.press(Key::enter);
    EXPECT_EQ(replays.size(), 1) << "the focus starts on Cancel";
    ann.press(Key::erase);
    ann.press(Key::right);
    ann.press(Key::enter);
    EXPECT_TRUE(replays.empty());
}

TEST(Lookahead, KnowsEachEventTwoSecondsBeforeItShowsItOnce) {
    playback::Lookahead lookahead;
    int first_known = 0;
    std::vector<int> shown_at;
    for (int tick = 0; tick < 300; ++tick) {
        sync::Frame frame;
        frame.state.tick = tick;
        if (tick == 50) frame.events.emplace_back().tick = tick;
        const sync::Frame shown = lookahead.delay(frame, Time() + tick * 20ms);
        if (first_known == 0 && !lookahead.coming().empty()) first_known = tick;
        if (!shown.events.empty()) shown_at.push_back(tick);
        EXPECT_EQ(shown.state.tick, std::max(0, tick - 100));
    }
    EXPECT_EQ(first_known, 50);
    EXPECT_THAT(shown_at, testing::ElementsAre(150));
    EXPECT_TRUE(lookahead.coming().empty());
}

}  // namespace
}  // namespace gobblenet::screens
