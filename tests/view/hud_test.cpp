// Where the panels go, and what the banners and lessons say.
#include "client/view/hud/hud.hpp"

#include <gtest/gtest.h>

#include "client/view/hud/lessons.hpp"
#include "tests/view/studio.hpp"

namespace gobblenet::view {
namespace {

TEST(Hud, StaysInsideAnyWindowAndOffTheMaze) {
    for (const Vec size : {Vec{320, 240}, Vec{1280, 720}, Vec{800, 700}, Vec{700, 700}, Vec{400, 900}, Vec{360, 584},
                           Vec{844, 340}, Vec{5120, 1440}}) {
        for (const SeatSet own : {SeatSet{}, SeatSet{3}}) {
            const Casting casting{
                .settings = tag_for_four.settings, .maze = "arena", .players = {0xFFFF}, .own_seats = own};
            const HudLayout layout = lay_out_hud(BotGame(casting).frame(), size);
            for (const Rect& panel : {layout.player_cards[0], layout.match_card, layout.standings, layout.feed}) {
                EXPECT_TRUE(panel.x >= 0 && panel.y >= 0 && panel.right() * layout.unit <= size.x &&
                            panel.bottom() * layout.unit <= size.y)
                    << size.x;
                EXPECT_EQ(panel.overlap(layout.maze).width * panel.overlap(layout.maze).height, 0) << size.x;
            }
        }
    }
}

TEST(Lessons, EachIsGivenOnceAndOnlyWhenItIsMet) {
    Coach coach;
    std::uint32_t learnt = 0;
    EXPECT_EQ(coach.teach(frame_at({}, 200), learnt), "");
    sync::Frame frame = frame_at(tag_for_four, 200);
    frame.state.trails = {};
    frame.state.actors[1].reverse_ready = 0;
    EXPECT_TRUE(coach.teach(frame, learnt).starts_with("It is dark"));
    EXPECT_EQ(learnt, 0);
    frame.state.tick += 10 * ticks_per_second;
    EXPECT_EQ(coach.teach(frame, learnt), "");
    EXPECT_EQ(Coach().teach(frame, learnt), "");
    frame.state.trails[0].insert(tile_of(frame.state.actors[1].position));
    EXPECT_TRUE(coach.teach(frame, learnt).starts_with("Footprints"));
}

}  // namespace
}  // namespace gobblenet::view
