// Several servers on one data folder.
#include <future>
#include <latch>
#include <set>

#include <gmock/gmock.h>

#include "common/file/process_folder.hpp"
#include "common/file/whole_file.hpp"
#include "server/replays/replay_folder.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet {
namespace {

struct SharedFolder : testing::Test {
    std::uintmax_t replay_bytes() const {
        std::uintmax_t bytes = 0;
        for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
            if (entry.is_regular_file()) bytes += entry.file_size();
        }
        return bytes;
    }

    void record(replays::ReplayFolder& server) {
        server.create(++matches, "same-second", piece);
        server.append(matches, piece);
        server.finish(matches);
    }

    TemporaryFolder folder;
    std::string piece = std::string(1'000, 'x');
    replays::ReplayFolder::Id matches = 0;
};

TEST_F(SharedFolder, AllWhoCreateOneFileAtOnceGetTheSameContents) {
    constexpr int count = 4;
    for (int round = 0; round < 10; ++round) {
        const std::filesystem::path file = folder.path() / std::to_string(round);
        std::latch start(count);
        std::array<std::future<std::string>, count> results;
        for (int i = 0; i < count; ++i) {
            results.at(i) = std::async(std::launch::async, [&, i] {
                start.arrive_and_wait();
                return read_or_create_file(file, std::to_string(i), Readers::owner_only);
            });
        }
        std::set<std::string> seen;
        for (auto& result : results) seen.insert(result.get());
        EXPECT_THAT(seen, testing::ElementsAre(read_whole_file(file).value()));
    }
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 10);
}

TEST_F(SharedFolder, AProcessFolderIsClaimedOnlyOnceItsOwnerHasGone) {
    std::optional<ProcessFolder> own = ProcessFolder::make(folder.path());
    const std::filesystem::path path = own->path();
    EXPECT_TRUE(ProcessFolder::claim_abandoned(folder.path()).empty());
    own.reset();
    const auto claimed = ProcessFolder::claim_abandoned(folder.path());
    EXPECT_EQ(claimed.at(0).path(), path);
    EXPECT_TRUE(ProcessFolder::claim_abandoned(folder.path()).empty());
}

TEST_F(SharedFolder, ServersShareTheSpaceForReplays) {
    replays::ReplayFolder first(folder.path(), 20'000);
    replays::ReplayFolder second(folder.path(), 20'000);
    for (int i = 0; i < 30; ++i) {
        record(first);
        record(second);
        ASSERT_LE(replay_bytes(), 20'000U);
    }
    EXPECT_GE(replay_bytes(), 18'000U);
}

TEST_F(SharedFolder, NoServerDeletesTheRecordingOfAnother) {
    replays::ReplayFolder paused(folder.path(), 5'000);
    paused.create(1, "paused", piece);
    replays::ReplayFolder busy(folder.path(), 5'000);
    for (int i = 0; i < 10; ++i) record(busy);
    paused.append(1, piece);
    const std::filesystem::path file = folder.path() / "match-paused-1.replay";
    EXPECT_EQ(std::filesystem::file_size(file), 2'000U);

    paused.finish(1);
    for (int i = 0; i < 10; ++i) record(busy);
    EXPECT_FALSE(std::filesystem::exists(file));
}

}  // namespace
}  // namespace gobblenet
