#include "common/replay/replay.hpp"

#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "client/playback/replay_player.hpp"
#include "client/sync/blend.hpp"
#include "tests/support/recorded_match.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr Tick minute = 60 * ticks_per_second;

void expect_server_states(const Replay& replay, const std::vector<State>& states) {
    Tick previous = replay.first_tick();
    for (int index = 0; index < replay.chunk_count(); ++index) {
        for (const Snapshot& snapshot : replay.chunk(index).snapshots) {
            const Tick tick = snapshot.state.tick;
            ASSERT_TRUE(snapshot.state == states.at(tick)) << "tick " << tick;
            ASSERT_LE(tick - std::exchange(previous, tick), replay_snapshot_spacing);
        }
    }
}

// The sealed records that follow the signature, unpacked.
std::vector<ReplayRecord> records_of(std::string_view file) {
    take_signature(file);
    std::vector<ReplayRecord> records;
    for (ReplayRecord record; take_record(file, record) == Wholeness::whole; records.push_back(record)) {
        record.body = unpack_body(record);
    }
    return records;
}

std::string file_of(const std::vector<ReplayRecord>& records) {
    std::string file = replay_signature();
    for (const ReplayRecord& record : records) file += seal_record(record);
    return file;
}

TEST(Replay, DecodesToTheServersStatesInEveryModeAndRuleSet) {
    for (const Mode mode : {Mode::classic, Mode::tag, Mode::royale}) {
        for (const RuleSet rule_set : {RuleSet::arcade, RuleSet::retro, RuleSet::adventure, RuleSet::orchard}) {
            SCOPED_TRACE(static_cast<int>(mode) * 10 + static_cast<int>(rule_set));
            const GameSettings settings{.rule_set = rule_set, .mode = mode};
            const RecordedMatch recorded = record_match(settings, 5, minute);
            const Replay replay(recorded.file);
            EXPECT_EQ(replay.wholeness(), Wholeness::whole);
            EXPECT_EQ(replay.info().settings, settings);
            EXPECT_GT(replay.last_tick() + replay_snapshot_spacing, recorded.states.back().tick);
            expect_server_states(replay, recorded.states);
            EXPECT_LT(std::ssize(recorded.file) * minute / replay.last_tick(), 60'000) << "bytes a minute";
        }
    }
}

TEST(Replay, KeepsTheTickThatEndsTheMatch) {
    const RecordedMatch recorded = record_match({.rule_set = RuleSet::orchard}, 1, 10 * minute);
    const Replay replay(recorded.file);
    EXPECT_EQ(recorded.states.back().phase, Phase::over);
    EXPECT_TRUE(replay.chunk(replay.chunk_count() - 1).snapshots.back().state == recorded.states.back());
}

TEST(Replay, CarriesEachGeneratedMaze) {
    BotGame game({.rule_set = RuleSet::adventure}, 4, 3);
    const RecordedMatch recorded = record_match(game, 2 * minute);
    ASSERT_GE(game.match.state().maze_number, 4);
    const Replay replay(recorded.file);
    expect_server_states(replay, recorded.states);
    EXPECT_TRUE(*replay.chunk(0).maze == *builtin_maze("arcade"));
    EXPECT_TRUE(*replay.chunk(replay.chunk_count() - 1).maze == game.match.maze());
}

TEST(Replay, FollowsTheRosterAndSkipsPauses) {
    BotGame game({}, 2);
    ReplayBuffer buffer;
    for (int call = 0; call < 300; ++call) {
        game.match.set_paused(call >= 100 && call < 200);
        if (call == 250) game.roster[1].name = "Zoë";
        game.match.tick();
        buffer.writer().add(game.match.state(), game.match.maze(), game.roster);
    }
    const Replay replay(buffer.file({}));
    EXPECT_NEAR(replay.last_tick(), 200, replay_snapshot_spacing);
    EXPECT_EQ(replay.chunk(replay.chunk_at(145)).roster->at(1).name, "Bot 1");
    EXPECT_EQ(replay.chunk(replay.chunk_at(155)).roster->at(1).name, "Zoë");
}

TEST(Replay, NamesItsTimeAndMatch) {
    const ReplayInfo info = Replay(record_match({.mode = Mode::tag}, 2, 10).file).info();
    EXPECT_EQ(info.room, "Den");
    EXPECT_EQ(utc_text(info.recorded_at), "2031-04-05 18:30:00");
    EXPECT_EQ(replay_stem(info), "2031-04-05-183000-tag-arcade");
}

TEST(Replay, PlaysUpToACutWhereverItFalls) {
    const RecordedMatch recorded = record_match({}, 1, 12 * ticks_per_second);
    std::set<Tick> ends;
    for (std::size_t size = 1; size < recorded.file.size(); ++size) {
        try {
            const Replay replay(recorded.file.substr(0, size));
            ASSERT_EQ(replay.wholeness(), Wholeness::cut_off) << size;
            ASSERT_THAT(replay.flaw(), HasSubstr("cut off"));
            if (ends.insert(replay.last_tick()).second) expect_server_states(replay, recorded.states);
        } catch (const ReplayError& error) {
            ASSERT_TRUE(ends.empty()) << size;
            ASSERT_THAT(error.what(), HasSubstr("cut off"));
        }
    }
    EXPECT_EQ(std::ssize(ends), Replay(recorded.file).chunk_count());
}

TEST(Replay, TakesZerosAfterAPowerCutForACut) {
    std::string file = record_match({}, 1, 12 * ticks_per_second).file;
    std::fill(file.end() - 200, file.end(), '\0');
    EXPECT_EQ(Replay(file).wholeness(), Wholeness::cut_off);
}

TEST(Replay, NamesDamageToAnyByte) {
    const std::string file = record_match({}, 1, 7 * ticks_per_second).file;
    for (std::size_t at = 0; at < file.size(); ++at) {
        std::string damaged = file;
        damaged[at] = static_cast<char>(damaged[at] ^ 1 << at % 8);
        try {
            ASSERT_THAT(Replay(damaged).flaw(), HasSubstr("damaged")) << at;
        } catch (const ReplayError& error) {
            ASSERT_THAT(error.what(), HasSubstr("damaged")) << at;
        }
    }
}

TEST(Replay, RefusesOtherFilesAndNewerVersions) {
    EXPECT_THAT([] { Replay(""); }, ThrowsMessage<ReplayError>(HasSubstr("empty")));
    EXPECT_THAT([] { Replay("####\n#..#\n"); }, ThrowsMessage<ReplayError>(HasSubstr("not a Gobblenet replay")));
    std::string file = record_match({}, 1, 10).file;
    file[replay_signature().size() - 4] = 2;
    EXPECT_THAT([&] { Replay{file}; }, ThrowsMessage<ReplayError>(HasSubstr("version 2")));
}

TEST(Replay, SkipsUnknownRecordsAndRefusesOnesOutOfOrderOrTooLarge) {
    const std::vector<ReplayRecord> records = records_of(record_match({}, 1, 12 * ticks_per_second).file);
    auto extended = records;
    extended.insert(extended.begin() + 3, {ReplayRecord::Kind::unknown, "from a later version"});
    EXPECT_EQ(Replay(file_of(extended)).wholeness(), Wholeness::whole);

    auto shuffled = records;
    std::swap(shuffled[3], shuffled[4]);
    EXPECT_EQ(Replay(file_of(shuffled)).wholeness(), Wholeness::damaged);

    auto bomb = records;
    bomb[2].body.assign(4 * max_record_body_bytes, '\0');
    EXPECT_THAT([&] { Replay(file_of(bomb)).chunk(0); }, ThrowsMessage<ReplayError>(HasSubstr("too large")));
}

class ReplayPlayerTest : public testing::Test {
protected:
    sync::Frame after(Duration wait) { return player.frame(now += wait); }

    RecordedMatch recorded = record_match({.mode = Mode::tag}, 4, minute / 2);
    playback::ReplayPlayer player{Replay(recorded.file)};
    Tick first = player.replay().first_tick();
    Time now;
};

TEST_F(ReplayPlayerTest, RunsAtEachSpeedAndHoldsTheEnd) {
    after(0s);
    player.change_speed(-10);
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 8.0}) {
        const double before = player.position();
        EXPECT_DOUBLE_EQ(after(1s).tick, first + before + speed * ticks_per_second);
        player.change_speed(1);
    }
    EXPECT_FALSE(player.at_end());
    EXPECT_EQ(after(1h).state.tick, player.replay().last_tick());
    EXPECT_TRUE(player.at_end());
}

TEST_F(ReplayPlayerTest, PausesAndStepsBothWays) {
    after(0s);
    after(10s);
    player.set_paused(true);
    EXPECT_EQ(after(5s).tick, first + 600);
    player.set_paused(false);
    player.step(1);
    EXPECT_EQ(after(1s).tick, first + 601);
    player.step(-3);
    EXPECT_EQ(after(1s).tick, first + 598);
    EXPECT_TRUE(player.paused());
}

TEST_F(ReplayPlayerTest, SeeksToTheServersStateInSilence) {
    Random random = Random::seeded(3);
    for (int jump = 0; jump < 60; ++jump) {
        const int position = random.below(player.length());
        player.seek(position);
        const sync::Frame frame = after(0s);
        EXPECT_EQ(frame.tick, first + position);
        EXPECT_LT(frame.tick - frame.state.tick, replay_snapshot_spacing);
        EXPECT_TRUE(frame.state == recorded.states[frame.state.tick]);
        EXPECT_TRUE(frame.events.empty());
        EXPECT_EQ(frame.dots_eaten, 0);
    }
}

TEST_F(ReplayPlayerTest, GivesEachEventOnceAndKeepsActorsOnTheirTrueCourse) {
    std::vector<Event> heard;
    while (!player.at_end()) {
        const sync::Frame frame = after(7ms);
        heard.insert(heard.end(), frame.events.begin(), frame.events.end());
        const Actor& truth = recorded.states[static_cast<Tick>(frame.tick)].actors[0];
        if (!sync::moved_between(frame.state.actors[0], truth)) continue;
        const Pixel drawn{static_cast<int>(frame.positions[0].x), static_cast<int>(frame.positions[0].y)};
        const Pixel error = frame.maze->offset(drawn, truth.position);
        ASSERT_LE(std::max(std::abs(error.x), std::abs(error.y)), 3) << frame.tick;
    }
    std::vector<Event> happened;
    for (Tick tick = 0; tick <= player.replay().last_tick(); ++tick) {
        recorded.states[tick].events.for_each_since(static_cast<int>(happened.size()),
                                                    [&](const Event& event) { happened.push_back(event); });
    }
    EXPECT_GT(happened.size(), 2U);
    EXPECT_TRUE(heard == happened);
}

TEST_F(ReplayPlayerTest, StopsBeforeAChunkThatIsNotValid) {
    std::vector<ReplayRecord> records = records_of(recorded.file);
    records[4].body = "\x12\x02\x38\x01";  // One snapshot, with an actor left of the maze and the wrong tick.
    player = playback::ReplayPlayer(Replay(file_of(records)));
    EXPECT_EQ(player.flaw(), "");
    player.seek(records[4].first_tick + 10);
    EXPECT_EQ(after(0s).state.tick, records[3].last_tick);
    EXPECT_TRUE(player.at_end());
    EXPECT_THAT(player.flaw(), HasSubstr("damaged after 0:06"));
}

}  // namespace
}  // namespace gobblenet
