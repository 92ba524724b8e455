// Where the camera looks, and what is shown again.
#include "client/view/playfield/camera.hpp"

#include <gtest/gtest.h>

#include "client/view/hud/instant_replay.hpp"
#include "tests/view/director_trial.hpp"

namespace gobblenet::view {
namespace {

TEST(Spectating, TheDirectorMovesToACloserChaseButHoldsEachShot) {
    sync::Frame frame = frame_at({.players = {3}, .own_seats = {}}, 200);
    put(frame, 0, centre_of({1, 1}));
    put(frame, 1, centre_of({26, 29}));
    put(frame, 4, centre_of({4, 1}));
    Camera camera;
    camera.update(frame, {.camera = CameraMode::director}, {{800, 800}}, 0.1F);
    EXPECT_EQ(camera.subject(), 0);
    put(frame, 4, centre_of({23, 29}));
    camera.update(frame, {.camera = CameraMode::director}, {{800, 800}}, 0.1F);
    EXPECT_EQ(camera.subject(), 0);
    camera.update(frame, {.camera = CameraMode::director}, {{800, 800}}, 3);
    EXPECT_EQ(camera.subject(), 1);
    frame.limited_sight = true;
    camera.update(frame, {.camera = CameraMode::director}, {{800, 800}}, 0.1F);
    EXPECT_EQ(camera.subject(), no_seat) << "the ghosts' view is shown whole";
}

TEST(Spectating, ADirectorThatKnowsWhatIsComingIsThereFirst) {
    const Casting crowd{.settings = {.mode = Mode::royale}, .maze = "arena", .players = {0xFFFF}, .own_seats = {}};
    DirectorFigures figures;
    try_director(film_match(crowd, 90 * ticks_per_second), true, figures);
    ASSERT_GT(figures.catches, 3);
    EXPECT_GE(figures.catches_shown, figures.catches * 9 / 10);
    EXPECT_GE(figures.shortest_shot, 2);
    EXPECT_LT(figures.maze_shown, 0.6 * figures.ticks);
}

TEST(Phone, TheCameraFollowsThePlayerOnlyWhereTheMazeIsTooLargeToRead) {
    const auto tile_on_phone = [](std::string_view maze) {
        const sync::Frame frame = frame_at({.settings = {.mode = Mode::tag}, .maze = maze, .players = {0xF}}, 300);
        const Rect room{0, 0, 360, 440};
        Camera camera;
        camera.update(frame, {}, {room.size()}, 0);
        const Framing framing = camera.framing(*frame.maze, room);
        EXPECT_TRUE(framing.to_maze(room).contains(place_of(frame, 0)));
        EXPECT_EQ(camera.subject() == no_seat, maze == "arcade");
        return framing.scale * tile_size;
    };
    EXPECT_GT(tile_on_phone("arcade"), 12);
    EXPECT_GT(tile_on_phone("arena"), 12);
}

TEST(Spectating, TheLastSecondsOrTheLastCatchAreShownOnDemand) {
    BotGame game({.own_seats = {}, .skill = Skill::wander});
    InstantReplay replay;
    const auto play = [&] {
        game.advance();
        replay.record(game.frame(), game.frame().tick, game.frame().events);
    };
    for (int tick = 0; tick < 10; ++tick) play();
    EXPECT_FALSE(replay.rewind(Rewind::last_catch));
    while (std::ranges::none_of(game.frame().events, is_catch)) play();
    const double caught = game.frame().tick;
    while (game.frame().tick < caught + 400) play();

    ASSERT_TRUE(replay.rewind(Rewind::last_catch));
    EXPECT_LT(replay.rewound()->frame.tick, caught);
    ASSERT_TRUE(replay.rewind(Rewind::last_seconds));
    EXPECT_EQ(replay.rewound()->frame.tick, caught + 100);
    replay.advance_rewind(4);
    EXPECT_NEAR(replay.rewound()->frame.tick, caught + 220, 1);
    replay.advance_rewind(6.1);
    EXPECT_FALSE(replay.rewound());
}

TEST(Spectating, TheWinningMomentShowsGhostsTheWinnerWhomTheyCouldNotSee) {
    sync::Frame frame = frame_at(tag_for_four, 400);
    const Seat winner = static_cast<Seat>(std::ranges::find(frame.state.actors, Role::runner, &Actor::role) -
                                          frame.state.actors.begin());
    frame.limited_sight = frame.state.actors[winner].unknown = true;
    InstantReplay replay;
    for (frame.tick = 400; frame.tick <= 408; ++frame.tick) replay.record(frame, frame.tick, {});

    ASSERT_TRUE(replay.rewind(WinningMoment{winner, 408, {{12, 12}, {16, 12}, {20, 12}}}));
    replay.advance_rewind(3.9 / ticks_per_second);  // Two ticks, in slow motion.
    const sync::Frame& shown = replay.rewound()->frame;
    EXPECT_FALSE(is_dark(shown));
    EXPECT_TRUE(is_on_stage(shown.state.actors[winner]));
    EXPECT_EQ(shown.positions[winner].x, 14);
    EXPECT_EQ(shown.state.actors[winner].heading, Direction::right);
    EXPECT_FALSE(shown.state.dots.has({1, 1}));
}

TEST(Spectating, ACatchIsShownAgainFromBeforeItToAfterIt) {
    BotGame game({.own_seats = {}, .skill = Skill::wander});
    InstantReplay replay;
    std::vector<double> shown;
    Tick caught = 0;
    while (shown.empty() || replay.shot(game.frame().tick)) {
        game.advance();
        ASSERT_LT(game.frame().tick, 10'000);
        if (std::ranges::any_of(game.frame().events, is_catch) && caught == 0) caught = game.frame().state.tick;
        replay.record(game.frame(), game.frame().tick, game.frame().events);
        if (const auto shot = replay.shot(game.frame().tick)) shown.push_back(shot->frame.tick);
    }
    EXPECT_TRUE(std::ranges::is_sorted(shown));
    EXPECT_LT(shown.front(), caught - ticks_per_second);
    EXPECT_GT(shown.back(), caught);
    EXPECT_GT(static_cast<double>(shown.size()), 1.9 * (shown.back() - shown.front()));
}

}  // namespace
}  // namespace gobblenet::view
