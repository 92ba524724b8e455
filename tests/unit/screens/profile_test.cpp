#include "client/profile/profile.hpp"

#include <cstdlib>

#include <gmock/gmock.h>

#include "common/file/whole_file.hpp"
#include "tests/support/temporary_folder.hpp"

namespace gobblenet::profile {
namespace {

using input::Action, input::Key, input::key_named;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class ProfileOnDisk : public testing::Test {
protected:
    void put(const char* file, std::string_view text) const {
        std::filesystem::create_directories(path);
        write_whole_file(path / file, text);
    }

    TemporaryFolder folder;
    std::filesystem::path path = folder.path() / "профиль 1";
    ProfileFolders folders{path, path};
};

TEST_F(ProfileOnDisk, KeepsEverythingAcrossARestartAndTheKeyPrivate) {
    Settings changed;
    changed.name = "\"Ann\" \\ 日本";
    changed.recent_names = {"Ann", "Боб"};
    changed.music_volume = 5;
    changed.streamer_mode = true;
    changed.touch_buttons = TouchButtons::never;
    changed.bindings.bind(Action::up, Key::w);
    changed.bindings.bind(Action::chat, *key_named("\\"));
    changed.solo.game = {RuleSet::retro, Mode::tag, false, true, 15'000};
    changed.solo.bot_skill = Skill::hard;
    PublicKey key;
    {
        Profile first(folders);
        key = first.identity().public_key();
        first.settings() = changed;
        first.save_settings();
        first.set_favourite("[::1]:19800", true);
        first.remember_key("example.org:19800", key);
    }
    Profile second(folders);
    EXPECT_THAT(second.take_problems(), IsEmpty());
    EXPECT_TRUE(second.settings() == changed);
    EXPECT_EQ(second.identity().public_key(), key);
    EXPECT_THAT(second.servers().favourites, ElementsAre("[::1]:19800"));
    EXPECT_EQ(second.servers().keys.at("example.org:19800"), key);
#ifndef _WIN32  // There a file is as private as its folder.
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(path / "player.key").permissions(), perms::owner_read | perms::owner_write);
#endif
}

TEST_F(ProfileOnDisk, ASecondProcessTakesTheNextSlotAndARestartTheSameOne) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the child has one thread.
    const auto exit_with_slot = [&] { std::exit(static_cast<int>(Profile(folders).slot())); };
    EXPECT_EXIT(exit_with_slot(), testing::ExitedWithCode(0), "");
    const Profile first(folders);
    EXPECT_EQ(first.slot(), 0);
    EXPECT_EXIT(exit_with_slot(), testing::ExitedWithCode(1), "");
    EXPECT_EXIT(exit_with_slot(), testing::ExitedWithCode(1), "");
}

TEST_F(ProfileOnDisk, ReadsSettingsAsPeopleSaveThem) {
    put("settings.toml",
        "\xEF\xBB\xBF# mine\r\n[Solo]  \r\n  Mode = \" TAG \"\r\n[keys]\r\nup = 'num 8'\r\n[sound]\r\nmusic = 30.0");
    Profile profile(folders);
    EXPECT_THAT(profile.take_problems(), IsEmpty());
    EXPECT_EQ(profile.settings().solo.game.mode, Mode::tag);
    EXPECT_EQ(key_name(profile.settings().bindings.key_for(Action::up)), "Num 8");
    EXPECT_EQ(profile.settings().music_volume, 30);
}

TEST_F(ProfileOnDisk, NamesEachFaultInTheSettingsAndNeverOverwritesThem) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"[sound\nmusic = 1", "line 1"},
        {"[sound]\nmusic = 101", "line 2: music must be a whole number from 0 to 100"},
        {"[sound]\n\nmusik = 1", "line 3: there is no setting 'musik' in [sound]"},
        {"mute = true", "outside a [section]"},
        {"[solo]\nmode = 'golf'", R"(one of "classic" "tag" "royale")"},
        {"[keys]\nup = 'Esc'", "but not Esc"},
        {"[player]\nname = 'seventeen letters'", "at most 16 characters"},
        {"version = '1'", "without quotes"},
        {"version = 2", "a newer Gobblenet"},
        {std::string("\xFF\xFE[\0s\0", 6), "save it as UTF-8"},
        {"[sound]\nmusic = 1\nMusic = 2", "music is given twice"},
        {"[keys]\ndown = 's'\nsecond_down = 'S'", R"(gives "S" to down and second_down)"},
    };
    for (const auto& [text, cause] : faults) {
        put("settings.toml", text);
        Profile profile(folders);
        profile.settings().muted = true;
        profile.save_settings();
        EXPECT_THAT(profile.take_problems(), ElementsAre(AllOf(HasSubstr("settings.toml"), HasSubstr(cause))));
        EXPECT_EQ(read_whole_file(path / "settings.toml"), text);
    }
}

TEST_F(ProfileOnDisk, RefusesEndlessNestingButNotDotsInTextOrComments) {
    const auto repeated = [](std::string_view part) {
        std::string text;
        for (int count = 0; count < 50'000; ++count) text += part;
        return text;
    };
    for (const std::string& text :
         {repeated("a.") + "b = 1", "[" + repeated("'a'.") + "b]", "a = " + repeated("["), "a = " + repeated("{b.c="),
          R"(a = {b = """x"""", )" + repeated("c.") + "d = 1}", R"("\\".'\'.)" + repeated("a.") + "b = 1"}) {
        put("settings.toml", "\n" + text);
        put("servers.toml", "\n" + text);
        const auto names_the_depth = HasSubstr("line 2: dots and brackets nest it more than 64 deep");
        EXPECT_THAT(Profile(folders).take_problems(), ElementsAre(names_the_depth, names_the_depth));
    }
    put("settings.toml", "# " + repeated(".") + "\n[player]\nlast_address = '" + std::string(200, '.') + "'");
    put("servers.toml", "");
    EXPECT_THAT(Profile(folders).take_problems(), IsEmpty());
}

TEST_F(ProfileOnDisk, ReadsANameWhoseAccentsAreApartFromItsLetters) {
    const std::string apart = "He\u0301le\u0300ne Le\u0301ve\u0302que B";
    put("settings.toml", "[player]\nname = '" + apart + "'\nrecent_names = ['" + apart + "']");
    Profile profile(folders);
    EXPECT_THAT(profile.take_problems(), IsEmpty());
    EXPECT_EQ(profile.name(), "H\u00e9l\u00e8ne L\u00e9v\u00eaque B");
    EXPECT_THAT(profile.settings().recent_names, ElementsAre(profile.name()));
}

TEST_F(ProfileOnDisk, UsesTheSoundPartOfDamagedSettings) {
    put("settings.toml", "[sound]\neffects = 'loud'\nmusic = 10");
    EXPECT_EQ(Profile(folders).settings().music_volume, 10);
}

TEST_F(ProfileOnDisk, KeepsFilesThatAreDamagedWhileItRuns) {
    Profile profile(folders);
    put("settings.toml", "oops");
    put("servers.toml", "oops");
    profile.settings().muted = true;
    profile.save_settings();
    profile.set_favourite("a:1", true);
    EXPECT_EQ(profile.take_problems().size(), 2);
    EXPECT_THAT(profile.servers().favourites, ElementsAre("a:1"));
    EXPECT_EQ(read_whole_file(path / "settings.toml"), "oops");
    EXPECT_EQ(read_whole_file(path / "servers.toml"), "oops");
}

TEST_F(ProfileOnDisk, NamesAndKeepsADamagedKey) {
    put("player.key", "half a k");
    EXPECT_THAT(Profile(folders).take_problems(), ElementsAre(HasSubstr("player.key is damaged")));
    EXPECT_EQ(read_whole_file(path / "player.key"), "half a k");
}

TEST_F(ProfileOnDisk, GoesOnWithoutAFolderThatCannotBeMade) {
    put("file", "");
    Profile profile({path / "file" / "inside", path});
    EXPECT_THAT(profile.take_problems(), ElementsAre(HasSubstr("--profile-dir")));
    EXPECT_FALSE(profile.name().empty());
}

TEST_F(ProfileOnDisk, SavingChangesOnlyWhatChanged) {
    put("settings.toml",
        "\xEF\xBB\xBF[Player] # é\r\nName='Zoë'# me\r\nrecent_names = [\r\n'Ada', # aunt\r\n]\r\n"
        "[sound]\r\n# soft\r\neffects = 0x10\r\n\tmusic = 30.0");
    Profile profile(folders);
    Settings& settings = profile.settings();
    settings.name = "日本";
    settings.recent_names = {"Bo"};
    settings.music_volume = 5;
    settings.muted = settings.fullscreen = true;
    profile.save_settings();
    EXPECT_THAT(profile.take_problems(), IsEmpty());
    EXPECT_EQ(read_whole_file(path / "settings.toml").value(),
              "\xEF\xBB\xBF[Player] # é\r\nName=\"日本\"# me\r\n# recent_names = [\r\n# 'Ada', # aunt\r\n# ]\r\n"
              "recent_names = [ \"Bo\" ]\r\n[sound]\r\nmute = true\r\n# soft\r\neffects = 0x10\r\n\tmusic = 5\r\n"
              "\r\n[display]\r\nfullscreen = true\r\n");
}

TEST_F(ProfileOnDisk, SaysSoIfTheLayoutHasNoPlaceForASetting) {
    put("settings.toml", "sound = { music = 1 }");
    Profile profile(folders);
    profile.settings().muted = true;
    profile.save_settings();
    EXPECT_THAT(profile.take_problems(), ElementsAre(HasSubstr("no [sound] line to put 'mute' under")));
    EXPECT_EQ(read_whole_file(path / "settings.toml"), "sound = { music = 1 }");
}

TEST_F(ProfileOnDisk, SavingNeverGivesAnythingTwice) {
    put("settings.toml", "[Player]\nname = 'Ann'\n[player]\n' second_name' = 'Bo'\n");
    put("servers.toml", "[servers.keys]\n'a' = '" + PublicKey{}.to_hex() + "'\n");
    Profile profile(folders);
    profile.settings().name = "Cy";
    profile.settings().second_name = "Di";
    profile.save_settings();
    profile.remember_key("a:19800", Identity::generate().public_key());
    EXPECT_THAT(profile.take_problems(), ElementsAre(HasSubstr("no place for a change")));
    Profile next(folders);
    EXPECT_THAT(next.take_problems(), IsEmpty());
    EXPECT_TRUE(next.settings() == profile.settings());
}

#ifndef _WIN32  // There the standard library makes no links.
TEST_F(ProfileOnDisk, SavesAgainOnceTheFileIsMendedAndThroughALink) {
    put("dotfile", "oops");
    std::filesystem::create_symlink("dotfile", path / "settings.toml");
    Profile profile(folders);
    profile.settings().muted = true;
    profile.save_settings();
    put("dotfile", "[sound]\n");
    profile.settings().music_volume = 5;
    profile.save_settings();
    EXPECT_EQ(read_whole_file(path / "dotfile"), "[sound]\nmusic = 5\nmute = true\n");
}
#endif

TEST_F(ProfileOnDisk, TwoWindowsKeepEachOthersSettings) {
    Profile one(folders);
    Profile other(folders);
    one.settings().name = "Ann";
    one.settings().bindings.bind(Action::up, Key::e);
    one.save_settings();
    other.settings().muted = true;
    other.settings().bindings.bind(Action::down, Key::e);
    other.save_settings();
    Profile next(folders);
    EXPECT_THAT(next.take_problems(), IsEmpty());
    EXPECT_EQ(next.settings().name, "Ann");
    EXPECT_TRUE(next.settings().muted);
    EXPECT_TRUE(next.settings().bindings == other.settings().bindings);
}

TEST_F(ProfileOnDisk, ServersWrittenByHandGetTheUsualPortAndKeepTheirComments) {
    const PublicKey key = Identity::generate().public_key();
    put("servers.toml", "[servers.keys]\n'Example.org' = '" + key.to_hex() + "' # Bo's\n");
    Profile profile(folders);
    EXPECT_EQ(profile.servers().keys.at("example.org:19800"), key);
    profile.set_favourite("a:1", true);
    profile.remember_key("[::1]:2", key);
    EXPECT_THAT(profile.take_problems(), IsEmpty());
    EXPECT_TRUE(Profile(folders).servers() == profile.servers());
    EXPECT_THAT(read_whole_file(path / "servers.toml").value(), HasSubstr("# Bo's"));
}

TEST_F(ProfileOnDisk, TwoWindowsKeepEachOthersServers) {
    Profile one(folders);
    Profile other(folders);
    one.set_favourite("a:1", true);
    other.set_favourite("b:2", true);
    EXPECT_THAT(Profile(folders).servers().favourites, ElementsAre("a:1", "b:2"));
}

}  // namespace
}  // namespace gobblenet::profile
