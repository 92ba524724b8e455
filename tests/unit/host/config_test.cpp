#include "server/config/config.hpp"

#include <gmock/gmock.h>

#include "common/file/whole_file.hpp"
#include "tests/support/temporary_folder.hpp"
#include "tests/unit/host/outcomes.hpp"

namespace gobblenet {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

struct Config : testing::Test {
    std::string file(const std::string& contents) {
        const std::filesystem::path path = folder.path() / ("réglages " + std::to_string(++files));
        write_whole_file(path, contents);
        return path.string();
    }

    static config::ServerConfig read(const config::TextMap& flags, config::TextMap environment = {}) {
        environment["HOME"] = "/home/op";
        return config::read_server_config(flags, environment);
    }

    static std::string refusal(const config::TextMap& flags, const config::TextMap& environment = {}) {
        return error_of([&] { read(flags, environment); });
    }

    TemporaryFolder folder;
    int files = 0;
};

TEST_F(Config, DefaultsAreSafe) {
    const config::ServerConfig config = read({});
    EXPECT_EQ(config.host.port, 19'800);
    EXPECT_EQ(config.host.data_dir, "/home/op/.local/share/gobblenet-server");
    EXPECT_FALSE(config.http_port);
    EXPECT_TRUE(config.http_bind.is_loopback());
    EXPECT_FALSE(config.agones_port);
}

TEST_F(Config, AFlagBeatsAVariableWhichBeatsTheFile) {
    const config::ServerConfig config =
        read({{"port", "1"}}, {{"GOBBLENET_PORT", "2"},
                               {"GOBBLENET_MAX_ROOMS", "2"},
                               {"GOBBLENET_MAX_BOTS", ""},
                               {"GOBBLENET_CONFIG", file("port = 3\nmax-rooms = 3\nmax-bots = 3\n")}});
    EXPECT_EQ(config.host.port, 1);
    EXPECT_EQ(config.host.server.max_rooms, 2);
    EXPECT_EQ(config.host.server.max_bots, 3);
}

TEST_F(Config, AFileAsPeopleSaveItReadsLikeACleanOne) {
    const config::ServerConfig config =
        read({{"config", file("\xEF\xBB\xBF  Mode = \" TAG \"  \r\nMAX_CLIENTS=\"12\"\r\nname "
                              "= 'Café' # ours\r\nprivate_only = true")}});
    EXPECT_EQ(config.host.server.game.mode, Mode::tag);
    EXPECT_EQ(config.host.server.endpoint.max_clients, 12);
    EXPECT_EQ(config.host.server.name, "Café");
    EXPECT_TRUE(config.host.server.private_only);
}

TEST_F(Config, VariablesFromAFileAsPeopleSaveItNeverLeaveTheServerOpen) {
    for (const char* name : {"\xEF\xBB\xBFGOBBLENET_PASSWORD", " GOBBLENET_PASSWORD ", "gobblenet_password"}) {
        const config::ServerConfig config = read({}, {{name, " open sesame  \r"}, {"GOBBLENET_PORT", "\r"}});
        EXPECT_EQ(config.host.server.endpoint.password, "open sesame") << name;
    }
    for (const char* quoted : {"\"open sesame\"", "'open sesame'"}) {
        EXPECT_THAT(refusal({}, {{"GOBBLENET_PASSWORD", quoted}}),
                    AllOf(HasSubstr("quotes"), Not(HasSubstr("sesame"))));
    }
    EXPECT_THAT(refusal({}, {{"GOBBLENET_NAME", "Ours\rGOBBLENET_PASSWORD=sesame"}}),
                AllOf(HasSubstr("line ends"), Not(HasSubstr("sesame"))));
    EXPECT_THAT(refusal({}, {{"GOBBLENET_PASSWORD", "sesame  # for Friday"}}), HasSubstr("comment"));
    EXPECT_EQ(read({}, {{"GOBBLENET_NAME", "Server #1"}}).host.server.name, "Server #1");
    EXPECT_THAT(refusal({{"password-file", file("s\xE9same")}}), HasSubstr("UTF-8"));
}

TEST_F(Config, ABadOrUnknownSettingIsNamed) {
    EXPECT_THAT(refusal({{"snapshot-rate", "61"}}), AllOf(HasSubstr("--snapshot-rate"), HasSubstr("10 to 60")));
    EXPECT_THAT(refusal({{"seed", "-1"}}), HasSubstr("--seed"));
    EXPECT_THAT(refusal({{"bind", "nowhere"}}), HasSubstr("--bind"));
    EXPECT_THAT(refusal({{"name", "a\nb"}}), HasSubstr("--name"));
    EXPECT_THAT(refusal({}, {{"GOBBLENET_RULES", "chess"}}), AllOf(HasSubstr("GOBBLENET_RULES"), HasSubstr("orchard")));
    EXPECT_THAT(refusal({}, {{"GOBBLENET_PROT", "1"}}), HasSubstr("GOBBLENET_PROT is not a setting"));
    EXPECT_THAT(refusal({{"config", file("data-dir = '~/games'")}}), HasSubstr("whole path"));
    EXPECT_THAT(refusal({{"config", file("port = 1\rseed = 1\r")}}), HasSubstr("line ends"));
    EXPECT_THAT(refusal({{"config", file("prot = 1")}}), HasSubstr("prot in "));
    EXPECT_THAT(refusal({{"config", file("\nname = Ours")}}), HasSubstr("line 2"));
    EXPECT_THAT(refusal({{"config", file("[server]\nport = 1")}}), HasSubstr("[sections]"));
    EXPECT_THAT(refusal({{"config", file(std::string("\xFF\xFEp\0", 4))}}), HasSubstr("UTF-16"));
    EXPECT_THAT(refusal({{"config", folder.path().string()}}), HasSubstr(folder.path().string()));
}

TEST_F(Config, APasswordComesFromTheStrongestSourceAndStaysOutOfErrors) {
    const std::string secret = file("\xEF\xBB\xBFopen sesame\r\n");
    EXPECT_EQ(read({{"password-file", secret}}, {{"GOBBLENET_PASSWORD", "x"}}).host.server.endpoint.password,
              "open sesame");
    EXPECT_EQ(read({{"password", "x"}}, {{"GOBBLENET_PASSWORD_FILE", secret}}).host.server.endpoint.password, "x");
    EXPECT_THAT(refusal({{"password", "x"}, {"password-file", secret}}), HasSubstr("only one"));
    EXPECT_THAT(refusal({{"password-file", file("\n")}}), HasSubstr("empty"));
    EXPECT_THAT(refusal({{"password", std::string(300, 'z')}}), AllOf(HasSubstr("256"), Not(HasSubstr("zzz"))));
    EXPECT_THAT(refusal({{"config", file("password = truck")}}), AllOf(HasSubstr("line 1"), Not(HasSubstr("truc"))));
}

TEST_F(Config, TheExampleFileShowsEverySettingAndEachLineWorks) {
    const std::string example = read_whole_file(GOBBLENET_TESTS_DIR "/../docker/server.toml").value();
    for (const config::Setting& setting : config::all_settings()) {
        if (setting.name == "config") continue;
        const std::size_t start = example.find("\n#" + std::string(setting.name) + " = ");
        ASSERT_NE(start, std::string::npos) << setting.name;
        const std::string line = example.substr(start + 2, example.find('\n', start + 1) - start - 2);
        EXPECT_TRUE(setting.name == "password-file" || refusal({{"config", file(line)}}).empty()) << line;
    }
}

}  // namespace
}  // namespace gobblenet
