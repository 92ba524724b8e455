// Where the panels go, and what the banners and lessons say.
#include "client/view/hud/hud.hpp"

#include <gmock/gmock.h>

#include "client/view/canvas/canvas.hpp"
#include "client/view/hud/lessons.hpp"
#include "client/view/hud/news.hpp"
#include "tests/view/studio.hpp"

namespace gobblenet::view {
namespace {

void expect_apart_and_inside(const std::vector<Rect>& panels, Vec size) {
    for (std::size_t index = 0; index < panels.size(); ++index) {
        const Rect& panel = panels[index];
        EXPECT_TRUE(panel.width > 0 && panel.x >= 0 && panel.y >= 0 && panel.right() <= size.x + 0.01F &&
                    panel.bottom() <= size.y + 0.01F)
            << index;
        for (const Rect& other : std::span(panels).first(index)) {
            EXPECT_EQ(panel.overlap(other).width * panel.overlap(other).height, 0) << index;
        }
    }
}

TEST(Hud, HasACardForEachPlayerInsideAnyWindowAndOffTheMaze) {
    for (const Vec size : {Vec{320, 240}, Vec{1280, 720}, Vec{800, 700}, Vec{700, 700}, Vec{400, 900}, Vec{360, 584},
                           Vec{844, 340}, Vec{5120, 1440}}) {
        for (const SeatSet own : {SeatSet{}, SeatSet{3}, SeatSet{7}, SeatSet{0xF}}) {
            SCOPED_TRACE(testing::Message() << size.x << " x " << size.y << " for " << own.count());
            const Casting casting{
                .settings = tag_for_four.settings, .maze = "arena", .players = {0xFFFF}, .own_seats = own};
            const HudLayout layout = lay_out_hud(BotGame(casting).frame(), size);
            std::vector<Rect> panels(layout.player_cards.begin(),
                                     layout.player_cards.begin() + std::max(1, own.count()));
            panels.insert(panels.end(), {layout.match_card, layout.standings, layout.feed, layout.maze});
            expect_apart_and_inside(panels, size * (1 / layout.unit));
        }
    }
}

TEST(Banners, OnACouchTheyNameWhoWasCaught) {
    const auto banner_at_first_catch = [](const GameSettings& settings) {
        BotGame game({.settings = settings, .players = {0xF}, .own_seats = {0xF}, .skill = Skill::wander});
        while (std::ranges::none_of(game.frame().events, is_catch)) game.advance();
        const sync::Frame& frame = game.frame();
        const Banner banner = banner_of({frame, {}, frame.tick, frame.events, 0, 1, {}}).value();
        const Event& the_catch = *std::ranges::find_if(frame.events, is_catch);
        const std::string words = banner.title + " " + banner.detail;
        EXPECT_THAT(words, testing::HasSubstr(std::string(name_of(frame, the_catch.seat))));
        EXPECT_THAT(words, testing::HasSubstr(std::string(name_of(frame, the_catch.other))));
    };
    for (const Mode mode : {Mode::classic, Mode::tag, Mode::royale}) banner_at_first_catch({.mode = mode});
}

TEST(Lessons, OneThatABannerCoversIsNotCountedAsRead) {
    Coach coach;
    std::uint32_t learnt = 0;
    sync::Frame frame = frame_at(tag_for_four, 200);
    const std::string_view line = coach.teach(frame, false, learnt);
    frame.state.tick += 4 * ticks_per_second;
    EXPECT_EQ(coach.teach(frame, true, learnt), "");
    frame.state.tick += 2 * ticks_per_second;
    EXPECT_EQ(coach.teach(frame, false, learnt), line);
    EXPECT_EQ(learnt, 0);
}

TEST(Lessons, EachIsGivenOnceAndOnlyWhenItIsMet) {
    Coach coach;
    std::uint32_t learnt = 0;
    EXPECT_EQ(coach.teach(frame_at({}, 200), false, learnt), "");
    sync::Frame frame = frame_at(tag_for_four, 200);
    frame.state.trails = {};
    frame.state.actors[1].reverse_ready = 0;
    EXPECT_TRUE(coach.teach(frame, false, learnt).starts_with("It is dark"));
    EXPECT_EQ(learnt, 0);
    frame.state.tick += 10 * ticks_per_second;
    EXPECT_EQ(coach.teach(frame, false, learnt), "");
    EXPECT_EQ(Coach().teach(frame, false, learnt), "");
    frame.state.trails[0].insert(tile_of(frame.state.actors[1].position));
    EXPECT_TRUE(coach.teach(frame, false, learnt).starts_with("Footprints"));
}

TEST(Lessons, TheWaitToTurnBackIsForGhostsAndTheStormForRunners) {
    sync::Frame frame = frame_at({.settings = {.mode = Mode::royale}, .players = {0xF}}, 200);
    const auto lesson = [&] {
        std::uint32_t learnt = 0;
        return Coach().teach(frame, false, learnt);
    };
    EXPECT_EQ(lesson(), "");
    frame.state.showdown = true;
    EXPECT_TRUE(lesson().starts_with("The storm"));
    frame.state.actors[0].role = Role::ghost;
    EXPECT_EQ(lesson(), "");
    frame.state.actors[0].reverse_ready = frame.state.tick + 1;
    EXPECT_TRUE(lesson().starts_with("After you turn back"));
}

TEST(Crown, IsWornOnlyByWhoeverLeadsAlone) {
    sync::Frame frame = frame_at(tag_for_four, 100);
    const auto crowned = [&] {
        SeatSet seats;
        for (const Seat seat : tag_for_four.players) {
            if (wears_crown(frame, seat)) seats.insert(seat);
        }
        return seats;
    };
    EXPECT_TRUE(crowned().empty());
    frame.state.actors[2].score = 500;
    EXPECT_EQ(crowned(), SeatSet{4});
    frame.state.actors[3].score = 500;
    EXPECT_TRUE(crowned().empty());
}

TEST(Feed, GivesACatchAndTheSwapThatFollowsOneLine) {
    const sync::Frame frame = frame_at(tag_for_four, 200);
    const auto vertices_for = [&](std::span<const Event> events) {
        Canvas canvas;
        canvas.begin({400, 200});
        draw_feed(canvas, {frame, {}, frame.tick + 60, events, 0, 1, {}}, {0, 0, 300, 200});
        return canvas.vertices().size();
    };
    const std::array events{Event{EventKind::runner_caught, 200, 0, 1, {}, 0},
                            Event{EventKind::became_ghost, 200, 0, no_seat, {}, 0},
                            Event{EventKind::maze_refilled, 200, no_seat, no_seat, {}, 0},
                            Event{EventKind::became_runner, 200, 1, no_seat, {}, 0}};
    EXPECT_GT(vertices_for(std::span(events).first(1)), 0U);
    EXPECT_EQ(vertices_for(events), vertices_for(std::span(events).first(1)));
}

}  // namespace
}  // namespace gobblenet::view
