#include "server/store/backup.hpp"

#include <random>

#include "common/file/whole_file.hpp"
#include "server/store/data_folder.hpp"
#include "tests/unit/server/store_fixture.hpp"

namespace gobblenet {
namespace {

using store::ExistingData;
using testing::HasSubstr;

struct Backup : StoreFixture {
    Backup() {
        key = store::DataFolder(folder.path(), true).identity().public_key();
        add(score_by(1, 10));
        write_rule(ban_on("192.0.2.1"));
        std::filesystem::create_directory(folder.path() / "mazes/tiles");
        write_whole_file(folder.path() / "mazes/tiles/é.png", picture);
        write_whole_file(folder.path() / "server.toml", "");
        store::make_backup(folder.path(), backup);
    }

    std::string refusal(const std::filesystem::path& into, ExistingData existing) const {
        return error_of([&] { store::restore_backup(backup, into, existing); });
    }

    TemporaryFolder elsewhere;
    std::filesystem::path backup = elsewhere.path() / "friday.backup";
    std::filesystem::path fresh = elsewhere.path() / "new/data";
    std::string picture{"\x89PNG\0\xFF", 6};
    PublicKey key;
};

TEST_F(Backup, BringsBackTheKeyScoresBansAndFiles) {
    EXPECT_THAT(store::restore_backup(backup, fresh, ExistingData::refuse), HasSubstr("1 score"));
    EXPECT_EQ(store::DataFolder(fresh, true).identity().public_key(), key);
    EXPECT_EQ(store::Records(fresh).best_scores("classic/arcade/1", 9).size(), 1U);
    EXPECT_EQ(store::Records(fresh).rules_since({}).all, rules_stored());
    EXPECT_EQ(read_whole_file(fresh / "mazes/tiles/é.png"), picture);
    EXPECT_EQ(read_whole_file(fresh / "server.toml"), "");
#ifndef _WIN32
    using std::filesystem::perms;
    for (const auto& secret : {backup, fresh / "server.key"}) {
        EXPECT_EQ(std::filesystem::status(secret).permissions(), perms::owner_read | perms::owner_write);
    }
#endif
    EXPECT_THAT(store::make_backup(fresh, backup), HasSubstr("1 maze file"));
}

TEST_F(Backup, OverwritesNothingUnaskedAndDeletesNothingWhenAsked) {
    add(score_by(1, 20));
    EXPECT_THAT(refusal(folder.path(), ExistingData::refuse), HasSubstr("--replace"));
    EXPECT_EQ(points_stored().size(), 2U);
    const std::string done = store::restore_backup(backup, folder.path(), ExistingData::move_aside);
    EXPECT_EQ(points_stored().size(), 1U);
    const std::string aside = done.substr(done.find(folder.path().string()));
    EXPECT_EQ(store::Records(aside.substr(0, aside.size() - 1)).best_scores("classic/arcade/1", 9).size(), 2U);
    EXPECT_THAT(error_of([&] { store::make_backup(folder.path(), file); }), HasSubstr("not a backup"));
}

TEST_F(Backup, IsNotRestoredUnderARunningServer) {
    const store::DataFolder running(folder.path(), true);
    EXPECT_THAT(refusal(folder.path(), ExistingData::move_aside), HasSubstr("Stop it first"));
}

TEST_F(Backup, WithAnyByteChangedOrCutOffIsRefusedWhole) {
    const std::string sound = read_whole_file(backup).value();
    std::mt19937 random(1);
    for (int round = 0; round < 20; ++round) {
        std::string damaged = sound;
        const std::size_t at = round == 0 ? sound.size() - 1 : random() % sound.size();
        if (round % 2 == 0) {
            damaged[at] = static_cast<char>(~damaged[at]);
        } else {
            damaged.resize(at);
        }
        write_whole_file(backup, damaged);
        EXPECT_THAT(refusal(fresh, ExistingData::move_aside), HasSubstr("damaged")) << at;
    }
    EXPECT_FALSE(std::filesystem::exists(fresh));
}

TEST_F(Backup, NoServerStartsOnARestoreThatWasCutShort) {
    write_whole_file(folder.path() / store::restore_marker_name, "");
    EXPECT_THAT(error_of([&] { store::DataFolder(folder.path(), true); }), HasSubstr("cut short"));
    EXPECT_EQ(refusal(folder.path(), ExistingData::move_aside), "");
    EXPECT_EQ(store::DataFolder(folder.path(), true).identity().public_key(), key);
}

}  // namespace
}  // namespace gobblenet
