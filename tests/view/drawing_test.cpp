// These render with real OpenGL, so CTest runs them under Xvfb.
#include <bit>
#include <cstring>
#include <set>

#include <gtest/gtest.h>

#include "client/view/art/palette.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/playfield/camera.hpp"
#include "client/view/playfield/playfield.hpp"
#include "common/game/power.hpp"
#include "common/game/queries.hpp"
#include "tests/view/studio.hpp"

namespace gobblenet::view {
namespace {

constexpr ViewOptions still_and_bare{.hud = false, .reduced_motion = true};

int brightness(Colour colour) {
    return std::max({colour.red, colour.green, colour.blue});
}

std::vector<Vec> differences(const Picture& a, const Picture& b) {
    std::vector<Vec> places;
    for (int y = 0; y < a.height; ++y) {
        if (std::memcmp(&a.at(0, y), &b.at(0, y), a.width * sizeof(Colour)) == 0) continue;
        for (int x = 0; x < a.width; ++x) {
            if (a.at(x, y) != b.at(x, y)) places.push_back(Vec::of(x, y) + Vec{0.5F, 0.5F});
        }
    }
    return places;
}

class Drawing : public testing::Test {
protected:
    Picture picture_of(const sync::Frame& frame, const ViewOptions& options = still_and_bare) {
        studio.show(frame, options);
        return studio.photograph();
    }

    // Between the last picture's pixels and the maze's.
    float scale(const sync::Frame& frame) const {
        return studio.view().maze_area().width / glowing_bounds(*frame.maze).width;
    }
    Vec in_maze(const sync::Frame& frame, Vec pixel) const {
        return (pixel - studio.view().maze_area().corner()) * (1 / scale(frame)) + glowing_bounds(*frame.maze).corner();
    }
    Colour colour_at(const Picture& picture, const sync::Frame& frame, Vec place) const {
        const Vec pixel =
            studio.view().maze_area().corner() + (place - glowing_bounds(*frame.maze).corner()) * scale(frame);
        return picture.at(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    }

    void expect_dots_only_where_uneaten(sync::Frame frame) {
        frame.state.actors = {};
        const Picture picture = picture_of(frame, {.reduced_motion = true});
        frame.maze->floor().for_each([&](Tile tile) {
            const bool bright = brightness(colour_at(picture, frame, drawn_at(tile))) > 150;
            EXPECT_EQ(bright, frame.state.dots.has(tile)) << tile.x << ", " << tile.y;
        });
    }

    Studio studio{960, 600};
};

TEST_F(Drawing, EveryThemeAndModeShowsItsDotsAndHasItsOwnScenery) {
    std::set<int> skies;
    for (const auto& [rule_set, level] : {std::pair{RuleSet::arcade, 1},
                                          {RuleSet::retro, 1},
                                          {RuleSet::orchard, 1},
                                          {RuleSet::adventure, 1},
                                          {RuleSet::adventure, 2},
                                          {RuleSet::adventure, 3}}) {
        for (const Mode mode : {Mode::classic, Mode::tag, Mode::royale}) {
            SCOPED_TRACE(testing::Message() << rule_set_names[static_cast<int>(rule_set)] << ' ' << level << ' '
                                            << mode_names[static_cast<int>(mode)]);
            sync::Frame frame =
                frame_at({.settings = {.rule_set = rule_set, .mode = mode}, .players = {0xF}, .own_seats = {}}, 230);
            frame.state.level = level;
            frame.state.trails = {};
            frame.state.drop_at = 0;  // The mark of royale's next energizer is as bright as a dot.
            expect_dots_only_where_uneaten(frame);
        }
        skies.insert(std::bit_cast<int>(studio.photograph().at(2, 2)));
    }
    EXPECT_EQ(skies.size(), 6);
}

TEST_F(Drawing, NothingButWallsShowsBeyondTheGhostsSight) {
    for (const Tick tick : {300, 420, 540}) {
        sync::Frame full = frame_at({.settings = tag_for_four.settings, .players = {0xF}, .own_seats = {}}, tick);
        full.limited_sight = true;
        full.state.fruit_until = tick + 1;
        sync::Frame empty = full;
        empty.state.dots = {};
        empty.state.trails = {};
        empty.state.fruit_until = 0;
        empty.state.actors[0].unknown = true;
        const std::vector<Vec> seen = differences(picture_of(full), picture_of(empty));
        EXPECT_GT(seen.size(), 100);
        for (const Vec pixel : seen)
            ASSERT_GT(visibility_of(full, in_maze(full, pixel)), 0) << pixel.x << ", " << pixel.y;
    }
}

TEST_F(Drawing, ARunnerJustOutOfSightLeavesNoTagGlowOrEffect) {
    sync::Frame hidden = frame_at(tag_for_four, 200);
    ASSERT_TRUE(hidden.limited_sight);
    for (const Seat ghost : {1, 2, 3}) put(hidden, ghost, centre_of({6, 8}));
    hidden.state.actors[0].unknown = true;
    const auto traces_at = [&](int tiles_away) {
        sync::Frame frame = hidden;
        ++frame.match;
        const Picture without = picture_of(hidden, {.reduced_motion = true});
        put(frame, 0, moved(centre_of({6, 8}), Direction::down, tiles_away * tile_size + 1));
        frame.events = {
            {.kind = EventKind::fruit_eaten, .seat = 0, .position = frame.state.actors[0].position, .value = 100}};
        frame.tick -= 10;
        studio.show(frame, {});
        frame.events.clear();
        frame.tick += 10;
        const std::vector<Vec> changed = differences(without, picture_of(frame, {.reduced_motion = true}));
        return std::ranges::count_if(changed, [&](Vec pixel) { return studio.view().maze_area().contains(pixel); });
    };
    EXPECT_GT(traces_at(tag::sight_tiles - 1), 100);
    EXPECT_EQ(traces_at(tag::sight_tiles), 0);
}

TEST_F(Drawing, AnActorInATunnelShowsAtBothEndsAndNotOutsideTheMaze) {
    sync::Frame frame = frame_at({.settings = {.rule_set = RuleSet::retro}}, 200);
    frame.state.actors[0].unknown = true;
    const Picture without = picture_of(frame);
    put(frame, 0, {centre_of({16, 0}).x, 0});
    std::set<bool> ends;
    for (const Vec pixel : differences(without, picture_of(frame))) {
        const Vec place = in_maze(frame, pixel);
        ASSERT_TRUE(bounds_of(*frame.maze).inset(-0.5F).contains(place));
        ends.insert(place.y < 100);
    }
    EXPECT_EQ(ends.size(), 2);
}

TEST_F(Drawing, GhostsLookDifferentInEachDirectionAndState) {
    sync::Frame frame = frame_at({}, 200);
    Actor& ghost = frame.state.actors[4];
    std::vector<Picture> looks;
    for (const Direction heading : all_directions) {
        ghost.heading = heading;
        looks.push_back(picture_of(frame));
    }
    ghost.blue = true;
    for (const int half_steps : {600, 100}) {
        frame.state.fright_left = half_steps;
        looks.push_back(picture_of(frame));
    }
    ghost.status = Status::eyes;
    looks.push_back(picture_of(frame));
    for (std::size_t a = 0; a < looks.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) EXPECT_GT(differences(looks[a], looks[b]).size(), 50) << a << " and " << b;
    }
}

TEST_F(Drawing, WithReducedMotionOnlyActorsMove) {
    sync::Frame frame = frame_at({.settings = {.rule_set = RuleSet::adventure}}, 200);
    frame.state.actors = {};
    frame.state.portals_open = true;
    sync::Frame later = frame;
    later.tick += 20;
    EXPECT_TRUE(differences(picture_of(frame), picture_of(later)).empty());
    EXPECT_FALSE(differences(picture_of(frame, {}), picture_of(later, {})).empty());
}

TEST_F(Drawing, ABackdropKeepsItsMazeInTheRoomThatItIsGiven) {
    constexpr Rect room{430, 0, 530, 600};
    studio.show(frame_at({}, 1), {.hud = false, .bare_room = room});
    const Rect maze = studio.view().maze_area();
    EXPECT_TRUE(maze.x > room.x && maze.right() < room.right() && maze.width > 400);
}

TEST_F(Drawing, SuddenDeathIsAnnouncedAndPutOnTheClock) {
    BotGame game({.settings = tag_for_four.settings, .players = {0xF}, .own_seats = {}, .meddle = tie_for_the_lead});
    while (!game.frame().state.sudden_death) {
        ASSERT_NE(game.frame().state.phase, Phase::over);
        game.advance();
    }
    sync::Frame frame = game.frame();
    studio.show(frame, {});
    frame.events.clear();
    frame.tick += 30;
    const Picture announced = picture_of(frame, {.reduced_motion = true});
    ++frame.match;
    EXPECT_GT(differences(announced, picture_of(frame, {.reduced_motion = true})).size(), 10'000);

    frame.state.phase = Phase::ready;  // Royale counts down to it.
    EXPECT_EQ(seconds_on_clock(frame), timing::sudden_death / ticks_per_second);
}

TEST_F(Drawing, TheShowdownIsAnnouncedOnlyAsItBegins) {
    sync::Frame frame = frame_at({.settings = {.mode = Mode::royale}, .players = {0xF}}, 200);
    const auto picture_after = [&](Tick ticks) {
        frame.state.showdown_at = frame.state.tick - ticks;
        frame.state.showdown = ticks >= 0;
        return picture_of(frame, {.reduced_motion = true});
    };
    const Picture before = picture_after(-30);
    EXPECT_GT(differences(before, picture_after(30)).size(), 10'000);
    EXPECT_LT(differences(before, picture_after(200)).size(), 3'000);
}

TEST_F(Drawing, TheStandingsMarkAPlayerWhoIsAway) {
    sync::Frame frame = frame_at(tag_for_four, 200);
    const Picture present = picture_of(frame, {.reduced_motion = true});
    frame.state.actors[3].control = Control::stand_in;
    EXPECT_GT(differences(present, picture_of(frame, {.reduced_motion = true})).size(), 50);
}

TEST_F(Drawing, LeavingOutWhatIsBeyondTheClipChangesNothingWithinIt) {
    const Casting fire{
        .settings = {.rule_set = RuleSet::adventure, .mode = Mode::tag}, .players = {0xFF}, .own_seats = {0x80}};
    const sync::Frame frame = frame_at(fire, 400);
    ASSERT_TRUE(is_dark(frame));
    const auto picture_within = [&](const Rect& clip) {
        Canvas& canvas = studio.blank_canvas();
        canvas.clip(clip);
        MatchView().draw(canvas, frame, studio.area(), {}, 1);
        return studio.photograph();
    };
    const Picture whole = picture_within(studio.area());
    const std::size_t vertices = studio.canvas().vertices().size();
    for (const Rect& clip : {Rect{0, 0, 480, 300}, Rect{480, 300, 480, 300}, Rect{400, 170, 170, 260}}) {
        const Picture part = picture_within(clip);
        EXPECT_LT(studio.canvas().vertices().size(), vertices);
        const auto is_changed = [&](Vec pixel) {
            const auto [x, y] = std::pair(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
            return clip.contains(pixel) && std::abs(brightness(whole.at(x, y)) - brightness(part.at(x, y))) > 16;
        };
        EXPECT_LT(std::ranges::count_if(differences(whole, part), is_changed), 20);
    }
}

TEST_F(Drawing, ClippingAndCoverageAreExact) {
    Canvas& canvas = studio.blank_canvas();
    canvas.scale(2.5F);
    canvas.circle({8, 8}, 4, palette::white);
    canvas.circle({60, 60}, 30, palette::white);
    canvas.clip({120, 0, 20, 40});
    canvas.rect({0, 0, 400, 400}, palette::white);
    double covered = 0;
    for (const Colour pixel : studio.photograph().pixels) covered += pixel.red / 255.0;
    EXPECT_NEAR(covered, half_turn * (10 * 10 + 75 * 75) + 50 * 100, 60);
}

TEST_F(Drawing, LatinCyrillicAndJapaneseLettersHaveGlyphsEvenAfterTheAtlasFills) {
    const auto letter = [&](std::string_view text) {
        studio.blank_canvas().text(text, {10, 40}, {.size = 40});
        return studio.photograph();
    };
    const Picture missing = letter("\U0010FFFD");
    const Picture first = letter("ø");
    for (const std::string_view text : {"ø", "ệ", "Ж", "ї", "さ", "カ", "輔"})
        EXPECT_GT(differences(letter(text), missing).size(), 100) << text;
    for (int size = 300; size < 400; size += 2)
        studio.blank_canvas().text("WM輔", {}, {.size = static_cast<float>(size)});
    EXPECT_TRUE(differences(letter("ø"), first).empty());
}

TEST_F(Drawing, APlayerIsPickedByTheirCharacterOrTheirRow) {
    const sync::Frame frame = frame_at({.players = {3}, .own_seats = {}}, 200);
    studio.show(frame, {});
    const Vec character =
        studio.view().maze_area().corner() + (place_of(frame, 1) - glowing_bounds(*frame.maze).corner()) * scale(frame);
    EXPECT_EQ(studio.view().player_at(character), 1);
    const HudLayout layout = lay_out_hud(frame, studio.area().size());
    EXPECT_EQ(studio.view().player_at(layout.standings.at(0.5F, 0.75F) * layout.unit), standings_of(frame)[1]);
    EXPECT_EQ(studio.view().player_at({1, 1}), no_seat);
}

TEST_F(Drawing, NoBannerCoversThePlayersCharacter) {
    for (const int row : {1, 5, 14, 20, 29}) {
        sync::Frame frame = frame_at({}, 100);
        put(frame, 0, centre_of({6, row}));
        sync::Frame other = frame;
        other.state.phase_ends += ticks_per_second;  // Another digit in the countdown.
        const std::vector<Vec> banner =
            differences(picture_of(frame, {.reduced_motion = true}), picture_of(other, {.reduced_motion = true}));
        ASSERT_FALSE(banner.empty());
        const float y = studio.view().own_characters().front().centre().y;
        for (const Vec pixel : banner) ASSERT_GT(std::abs(pixel.y - y), 40) << row;
    }
}

}  // namespace
}  // namespace gobblenet::view
