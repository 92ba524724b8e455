// These render with real OpenGL, so CTest runs them under Xvfb.
#include <bit>
#include <cstring>
#include <set>

#include <gtest/gtest.h>

#include "client/view/art/palette.hpp"
#include "client/view/hud/hud.hpp"
#include "client/view/hud/instant_replay.hpp"
#include "client/view/hud/lessons.hpp"
#include "client/view/playfield/camera.hpp"
#include "client/view/playfield/playfield.hpp"
#include "common/game/power.hpp"
#include "common/game/queries.hpp"
#include "common/maze/builtin.hpp"
#include "common/maze/generator/generator.hpp"
#include "tests/view/director_trial.hpp"

namespace gobblenet::view {
namespace {

constexpr ViewOptions still_and_bare{.hud = false, .reduced_motion = true};
const Casting tag_for_four{.settings = {.mode = Mode::tag}, .players = {0xF}, .own_seats = {2}};

sync::Frame frame_at(const Casting& casting, Tick tick) {
    BotGame game(casting);
    while (game.frame().state.tick < tick) game.advance();
    sync::Frame frame = game.frame();
    frame.events.clear();
    return frame;
}

void put(sync::Frame& frame, Seat seat, Pixel pixel) {
    frame.state.actors[seat].position = pixel;
    frame.state.actors[seat].status = Status::roaming;
    frame.state.actors[seat].unknown = false;
    frame.positions[seat] = {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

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

TEST(Text, WrapsAtSpacesAndNeverInsideACharacter) {
    Canvas canvas;
    canvas.begin({100, 100});
    using Lines = std::vector<std::string>;
    EXPECT_EQ(canvas.wrap("one two three\n\nfour", 10, canvas.text_width("one two t", 10)),
              (Lines{"one two", "three", "", "four"}));
    EXPECT_EQ(canvas.wrap("さくらさく", 10, 25), (Lines{"さく", "らさ", "く"}));
    EXPECT_EQ(canvas.wrap("den.lan/?room=den", 10, canvas.text_width("den.lan/?room=d", 10)),
              (Lines{"den.lan/", "?room=den"}));
    EXPECT_EQ(canvas.wrap("さく", 10, 1), (Lines{"さ", "く"}));
    EXPECT_LE(canvas.text("Bartholomew the Younger", {}, {.max_width = 60}), 60);
}

TEST(Walls, StandClearOfEveryCorridorAndCoverEverySolidTile) {
    std::vector<Maze> mazes{generate_maze({.seed = 7, .width = 64, .height = 64})};
    for (const std::string_view name : builtin_maze_names()) mazes.push_back(*builtin_maze(name));
    for (const Maze& maze : mazes) {
        const WallField field(maze, 6);
        for (int index = 0; index < maze.width() * maze.height(); ++index) {
            const Tile tile{index % maze.width(), index / maze.width()};
            const Vec sample =
                (drawn_at(tile) + Vec{WallField::margin, WallField::margin}) * WallField::samples_per_pixel;
            const float distance = field.row(static_cast<int>(sample.y))[static_cast<int>(sample.x)];
            // The corner tile of a block may be rounded right off.
            EXPECT_TRUE(is_solid(maze, tile) ? distance < 1 : distance >= actor_radius)
                << maze.plan().name << ' ' << tile.x << ", " << tile.y << ": " << distance;
        }
    }
}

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

// Machado, Oliveira and Fernandes's model of 2009, for linear RGB: normal sight, then no red, green or blue cones.
using Matrix = std::array<std::array<double, 3>, 3>;
constexpr std::array<Matrix, 4> kinds_of_sight{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}};

// In Oklab, where a difference of about 0.02 is just noticeable.
std::array<double, 3> perceived(Colour colour, const Matrix& sight) {
    const auto linear = [](double level) {
        return level <= 10 ? level / 3294.6 : std::pow((level / 255 + 0.055) / 1.055, 2.4);
    };
    std::array value{linear(colour.red), linear(colour.green), linear(colour.blue)};
    const auto apply = [&](const Matrix& matrix) {
        const std::array in = value;
        for (int i = 0; i < 3; ++i) value[i] = matrix[i][0] * in[0] + matrix[i][1] * in[1] + matrix[i][2] * in[2];
    };
    apply(sight);
    for (double& level : value) level = std::clamp(level, 0.0, 1.0);
    apply({{{0.41222, 0.53633, 0.05145}, {0.21190, 0.68070, 0.10740}, {0.08830, 0.28172, 0.62998}}});
    for (double& level : value) level = std::cbrt(level);
    apply({{{0.21045, 0.79362, -0.00407}, {1.97800, -2.42859, 0.45059}, {0.02590, 0.78277, -0.80868}}});
    return value;
}

TEST(Palette, ColoursStayApartForColourBlindPlayers) {
    for (const Matrix& sight : kinds_of_sight) {
        for (int pair = 0; pair < colour_count * colour_count; ++pair) {
            const int later = pair / colour_count;
            const int earlier = pair % colour_count;
            if (earlier >= later) continue;
            const std::array a = perceived(player_colour(later), sight);
            const std::array b = perceived(player_colour(earlier), sight);
            EXPECT_GT(std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]), later < 8 ? 0.09 : 0.06)
                << later << " and " << earlier;
        }
    }
}

}  // namespace
}  // namespace gobblenet::view
