#include <map>
#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "client/playback/replay_player.hpp"
#include "common/file/whole_file.hpp"
#include "common/replay/credits.hpp"
#include "proto/match.pb.h"
#include "server/ctl/replay_commands.hpp"
#include "server/replays/replay_archive.hpp"
#include "tests/support/recorded_match.hpp"
#include "tests/support/state_watcher.hpp"
#include "tests/support/temporary_folder.hpp"
#include "tests/support/virtual_network.hpp"
#include "tests/unit/host/outcomes.hpp"

namespace gobblenet {
namespace {

class Archive : public testing::Test {
protected:
    // Returns once all is written.
    void record(std::uintmax_t max_bytes, const std::vector<std::string>& rooms, Tick ticks) {
        replays::ReplayArchive archive(folder, max_bytes, [&](const std::string& line) { warnings.push_back(line); });
        for (const std::string& room : rooms) {
            BotGame game({.rule_set = RuleSet::orchard}, 1);
            const auto recorder = archive.start_recording(game.plan, room);
            while (recorder && game.match.state().tick < ticks && !game.is_over()) {
                game.match.tick();
                recorder->record(game.match, game.roster);
            }
            last_state = game.match.state();
        }
    }

    std::vector<std::filesystem::path> files() const {
        std::vector<std::filesystem::path> all{std::filesystem::directory_iterator(folder), {}};
        std::erase_if(all, [](const auto& file) { return file.filename().string().starts_with('.'); });
        return all;
    }

    std::vector<std::string> rooms_kept() const {
        std::vector<std::string> rooms;
        for (const auto& file : files()) rooms.push_back(Replay::open(file).info().room);
        std::ranges::sort(rooms);
        return rooms;
    }

    // Gives why it is refused, or nothing.
    std::string verify(const std::filesystem::path& file) {
        out.str("");
        return error_of([&] { ctl::verify_replay_command(file.string(), out); });
    }

    TemporaryFolder data;
    std::filesystem::path folder = data.path() / "повторы";
    std::vector<std::string> warnings;
    State last_state;
    std::ostringstream out;
};

TEST_F(Archive, WritesAMatchThatVerifiesWithItsResult) {
    record(1 << 20, {"../a/b"}, 100'000);
    ASSERT_EQ(files().size(), 1U);
    EXPECT_EQ(verify(files()[0]), "");
    EXPECT_THAT(out.str(), testing::HasSubstr("classic, orchard rules, maze orchard, room \"../a/b\""));
    EXPECT_THAT(out.str(), testing::HasSubstr(last_state.winners.empty() ? "nobody won" : "won by Bot 0"));
    EXPECT_THAT(out.str(), testing::HasSubstr(std::to_string(last_state.actors[0].score) + "  Bot 0 (bot)"));
    EXPECT_THAT(out.str(), testing::Not(testing::HasSubstr("cut off")));
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Archive, VerifyAcceptsACutAndNamesDamage) {
    record(1 << 20, {"a"}, 1'200);
    const std::filesystem::path file = files()[0];
    std::string bytes = *read_whole_file(file);
    write_whole_file(file, bytes.substr(0, bytes.size() / 2));
    EXPECT_EQ(verify(file), "");
    EXPECT_THAT(out.str(), testing::AllOf(testing::HasSubstr("cut off"), testing::HasSubstr("unfinished")));

    ++bytes[bytes.size() / 2];
    write_whole_file(file, bytes);
    EXPECT_THAT(verify(file), testing::AllOf(testing::HasSubstr("damaged"), testing::HasSubstr(file.string())));

    EXPECT_THAT(verify(folder / "absent.replay"), testing::HasSubstr("no such file"));
}

TEST_F(Archive, KeepsTheNewestWithinItsSizeAndSparesRenamedFiles) {
    record(1 << 20, {"treasured"}, 600);
    const std::uintmax_t size = std::filesystem::file_size(files()[0]);
    std::filesystem::rename(files()[0], folder / "final.replay");
    record(size * 7 / 2, {"a", "b", "c", "d", "e"}, 600);
    EXPECT_THAT(rooms_kept(), testing::ElementsAre("c", "d", "e", "treasured"));
    record(size * 3 / 2, {"f"}, 600);
    EXPECT_THAT(rooms_kept(), testing::ElementsAre("f", "treasured"));
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Archive, CutsOffAMatchThatAloneOutgrowsItsSize) {
    record(4'000, {"a"}, 1'800);
    ASSERT_EQ(files().size(), 1U);
    EXPECT_LE(std::filesystem::file_size(files()[0]), 4'000U);
    EXPECT_EQ(Replay::open(files()[0]).wholeness(), Wholeness::cut_off);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("space")));
}

TEST_F(Archive, WarnsOnceAMatchIfTheDiskRefuses) {
    write_whole_file(folder, "a file is in the folder's place");
    record(1 << 20, {"a", "b"}, 900);
    EXPECT_THAT(warnings, testing::SizeIs(2));
}

TEST_F(Archive, RecordsNothingWithoutSpace) {
    record(0, {"a"}, 100);
    EXPECT_FALSE(std::filesystem::exists(folder));
}

TEST_F(Archive, CreditsAPlayerWhoLeftASoloGame) {
    using namespace std::chrono_literals;
    // The bot that is given the seat gets into the file only if the match has a tick to run.
    for (const int ticks : {0, 1, 2, 3}) {
        std::filesystem::remove_all(folder);
        int score = 0;
        {
            replays::ReplayArchive archive(folder, 1 << 20, {});
            VirtualNetwork network({}, {.start_recording = [&](const match::MatchPlan& plan, std::string_view room) {
                                       return archive.start_recording(plan, room);
                                   }});
            Guest& guest = network.add(VirtualNetwork::player(1, Wish::runner, true));
            network.run_for(8s + ticks * tick_length);  // It has eaten its way to a wall.
            score = guest->match().confirmed()->actors[0].score;
            guest->close(network.now());
            network.run_for(2s);
        }
        ASSERT_GT(score, 0);
        EXPECT_EQ(verify(files().at(0)), "");
        EXPECT_THAT(out.str(), testing::HasSubstr(std::to_string(score) + "  P1"));
        EXPECT_THAT(out.str(), testing::Not(testing::HasSubstr("(bot)")));
    }
}

TEST(Credits, NameEveryoneOnceWithTheirBestEvenIfTheRosterCameLate) {
    for (const Tick lateness : {0, 9}) {
        BotGame game({}, 2);
        game.roster[1] = {"Ada", 1, false};
        ReplayBuffer buffer;
        const auto play = [&](Tick ticks) {
            for (; ticks > 0; --ticks) {
                game.match.tick();
                buffer.writer().add(game.match.state(), game.match.maze(), game.roster);
            }
            return game.match.state().actors[1].score;
        };
        const auto hand_over = [&](const RosterEntry& next) {
            game.match.command(1, SeatCommand::leave);
            game.match.command(1, SeatCommand::join);
            play(lateness);
            game.roster[1] = next;
        };
        const int adas_best = play(601);
        hand_over({"Kofi", 1, false});
        const int kofis = play(100 - lateness);
        hand_over({"Ada", 1, false});
        play(4);
        hand_over({"Biscuit", 1, true});
        play(10);
        ASSERT_GT(kofis, 0);
        EXPECT_THAT(credits_of(Replay(buffer.file({}))),
                    testing::UnorderedElementsAre(Credit{"Bot 0", true, game.match.state().actors[0].score},
                                                  Credit{"Ada", false, adas_best, 0, true},
                                                  Credit{"Kofi", false, kofis, 0, true}));
    }
}

TEST(ClientReplay, NeverSplicesTwoMatchesThatHaveOneId) {
    struct Client : match::MatchOutbox {
        void send_reliable(const pb::MatchMessage& message) override { sync.receive_message(message); }
        void send_update(std::string_view payload) override { sync.receive_update(payload, {}, {}); }
        sync::MatchSync sync;
    };
    // The second match is younger than the first, or older.
    for (const Tick joined_at : {0, 400}) {
        Client client;
        client.sync.keep_replays();
        const auto watch = [&](std::uint64_t seed, Tick from) {
            match::MatchPlan plan = BotGame({}, 1).plan;
            plan.lineup.seed = seed;
            match::Match match(plan);
            match::Viewer viewer;
            while (match.state().tick < from + 200) {
                match.tick();
                if (match.state().tick > from) match.send(viewer, client);
            }
        };
        watch(1, 100);
        watch(2, joined_at);
        const Replay replay(client.sync.replay("Den", {}).value());
        EXPECT_EQ(replay.first_tick(), joined_at + 1);
        EXPECT_EQ(replay.last_tick(), joined_at + 199);
    }
}

TEST(ClientReplay, HoldsTheServersStatesAcrossLossAndAReconnection) {
    using namespace std::chrono_literals;
    std::map<Tick, State> states;
    VirtualNetwork network(
        {}, watch_states([&](int, const match::Match& match) { states[match.state().tick] = match.state(); }));
    Guest& guest = network.add(VirtualNetwork::player(1, Wish::runner, true), {.loss_percent = 10});
    guest.pilot.emplace(Skill::normal, 1);
    EXPECT_FALSE(guest->match().replay("Den", {}));
    network.run_for(8s);
    guest.set_link({.loss_percent = 100});
    network.run_for(12s);
    guest.set_link(lan_link);
    network.run_for(8s);
    ASSERT_EQ(guest->status().drops, 1);

    const Replay replay(guest->match().replay("Den", {}).value());
    EXPECT_EQ(replay.wholeness(), Wholeness::whole);
    EXPECT_LT(replay.first_tick(), ticks_per_second);
    EXPECT_GT(replay.last_tick(), states.rbegin()->first - ticks_per_second);
    for (int index = 0; index < replay.chunk_count(); ++index) {
        const ReplayChunk chunk = replay.chunk(index);
        EXPECT_EQ(chunk.roster->at(0).name, "P1");
        for (const Snapshot& snapshot : chunk.snapshots) ASSERT_TRUE(snapshot.state == states.at(snapshot.state.tick));
    }
}

TEST(ClientReplay, ShowsATagPlayerWhatTheySawInEachRole) {
    using namespace std::chrono_literals;
    rooms::ServerSettings settings;
    settings.game.mode = Mode::tag;
    VirtualNetwork network(settings);
    Guest& guest = network.add(VirtualNetwork::player(1, Wish::any, true));
    guest.pilot.emplace(Skill::normal, 1);
    ASSERT_TRUE(network.run_until([&] { return guest.pilot->record().roles.size() >= 2; }, 5min));
    network.run_for(2s);

    playback::ReplayPlayer player{Replay(guest->match().replay("Den", {}).value())};
    std::set<bool> sights;
    for (Time now; !player.at_end(); now += 100ms) sights.insert(player.frame(now).limited_sight);
    EXPECT_EQ(sights.size(), 2U);
    EXPECT_EQ(player.flaw(), "");
}

}  // namespace
}  // namespace gobblenet
