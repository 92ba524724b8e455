#include <gmock/gmock.h>

#include "common/file/whole_file.hpp"
#include "server/config/settings.hpp"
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

TEST_F(Config, APasswordThatIsGivenButEmptyIsAnError) {
    EXPECT_THAT(refusal({{"password", ""}}), HasSubstr("--password is empty"));
    EXPECT_THAT(refusal({{"config", file("password = ' '")}}), HasSubstr("is empty"));
    EXPECT_THAT(refusal({{"config", file("[[rooms]]\nname = 'a'\npassword = ''")}}), HasSubstr("is empty"));
    for (const char* name : {"PASSWORD", "PASSWORD_FILE", "PASSWORD_BASE64", "FALLBACK_PASSWORD"}) {
        EXPECT_THAT(refusal({}, {{std::string("GOBBLENET_") + name, "\r"}}), HasSubstr("is empty")) << name;
    }
}

TEST_F(Config, Base64CarriesAnyPasswordAndAFallbackHidesNothing) {
    const auto password = [](const config::TextMap& variables) {
        return read({}, variables).host.server.endpoint.password;
    };
    EXPECT_EQ(password({{"GOBBLENET_PASSWORD_BASE64", "IiRhICMgXGIiIAo="}}), R"("$a # \b" )");
    EXPECT_THAT(refusal({}, {{"GOBBLENET_PASSWORD_BASE64", "sesame!"}}),
                AllOf(HasSubstr("Base64"), Not(HasSubstr("sesame"))));
    EXPECT_EQ(password({{"GOBBLENET_PASSWORD", "$ecret"}, {"GOBBLENET_FALLBACK_PASSWORD", ""}}), "$ecret");
    EXPECT_EQ(password({{"GOBBLENET_FALLBACK_PASSWORD", "from the shell"}}), "from the shell");
}

TEST_F(Config, WhatKubernetesSaysOfServicesIsPassedOver) {
    config::TextMap variables{{"GOBBLENET_MAX_ROOMS", "3"}};
    for (const std::string service : {"GOBBLENET", "GOBBLENET_SERVER", "GOBBLENET_HTTP", "GOBBLENET_PASSWORD"}) {
        variables.insert({{service + "_SERVICE_HOST", "10.0.0.9"},
                          {service + "_SERVICE_PORT", "19800"},
                          {service + "_SERVICE_PORT_GAME", "19800"},
                          {service + "_PORT", "udp://10.0.0.9:19800"},
                          {service + "_PORT_19800_UDP", "udp://10.0.0.9:19800"},
                          {service + "_PORT_19800_UDP_PROTO", "udp"},
                          {service + "_PORT_9180_TCP_PORT", "9180"},
                          {service + "_PORT_19800_UDP_ADDR", "10.0.0.9"}});
    }
    EXPECT_EQ(read({}, variables).host.server.max_rooms, 3);
    variables["GOBBLENET_SERVER_PASSWORD"] = "tcp://x";
    EXPECT_THAT(refusal({}, variables), HasSubstr("GOBBLENET_SERVER_PASSWORD is not a setting"));
}

TEST_F(Config, AKeyOfManyDottedPartsIsRefused) {
    std::string key;
    for (int i = 0; i < 30'000; ++i) key += "a.";
    EXPECT_THAT(refusal({{"config", file(key + "a = 1")}}), HasSubstr("line 1"));
}

TEST_F(Config, TheDataFoldersOwnFileIsReadUnlessAnotherIsNamed) {
    write_whole_file(folder.path() / "server.toml", "name = 'Ours'\nport = 1\ntrusted-proxy = ['::1', '10.0.0.0/8']");
    const config::ServerConfig config = read({{"data-dir", folder.path().string()}, {"port", "2"}});
    EXPECT_EQ(config.host.server.name, "Ours");
    EXPECT_EQ(config.host.web.trusted_proxies.size(), 2U);
    EXPECT_THAT(config.notes, testing::ElementsAre(HasSubstr("--port overrides port in")));
    EXPECT_EQ(read({{"data-dir", folder.path().string()}, {"config", file("")}}).host.server.name, "Gobblenet");
}

TEST_F(Config, StandingRoomsStartFromTheServersGame) {
    const auto rooms =
        read({{"config",
               file("rules = 'retro'\ncup = 7\n[[rooms]]\nname = ' Den '\n[[rooms]]\nName = 'Cup'\nmode = 'TAG'\n"
                    "maze = ['arena', 'a, b']\nbot_skill = 'easy'\npassword = 'x'\ncup = 3")}})
            .host.standing_rooms;
    ASSERT_EQ(rooms.size(), 2U);
    EXPECT_EQ(rooms[0].name, "Den");
    EXPECT_EQ(rooms[0].options.cup_length, 7);
    EXPECT_EQ(rooms[1].options.game, (GameSettings{RuleSet::retro, Mode::tag}));
    EXPECT_EQ(rooms[1].options.bot_skill, Skill::easy);
    EXPECT_THAT(rooms[1].mazes, testing::ElementsAre("arena", "a, b"));
    EXPECT_EQ(rooms[1].password, "x");
    EXPECT_EQ(rooms[1].options.cup_length, 3);
}

TEST_F(Config, ABadRoomIsNamedByItsLine) {
    const auto refusal_of = [&](const std::string& text) { return refusal({{"config", file(text)}}); };
    EXPECT_THAT(refusal_of("\n[[rooms]]\nmode = 'tag'"), AllOf(HasSubstr("line 2"), HasSubstr("name")));
    EXPECT_THAT(refusal_of("[[rooms]]\nname = 'a'\nport = 1"), HasSubstr("above the first [[rooms]]"));
    EXPECT_THAT(refusal_of("[[rooms]]\nname = 'a'\ntarget-score = 1"), HasSubstr("7000"));
    EXPECT_THAT(refusal_of("[[rooms]]\nname = 'a'\n[[rooms]]\nname = 'A'"), HasSubstr("two rooms"));
    EXPECT_THAT(refusal_of("[rooms]\nname = 'a'"), HasSubstr("double brackets"));
    EXPECT_THAT(refusal_of("[[rooms]]\nname = 'a'\ncup = 4"), HasSubstr("3, 5, 7"));
}

TEST_F(Config, AChangeIsNamedAsAppliedOrAsNeedingARestart) {
    const config::ServerConfig start = read({});
    const config::ServerConfig fresh = read({{"port", "1"}, {"password", "x"}, {"max-bots", "1"}});
    EXPECT_THAT(config::changes_in(fresh, start, start).applied, testing::ElementsAre("password", "max-bots"));
    EXPECT_THAT(config::changes_in(fresh, fresh, start).applied, testing::IsEmpty());
    EXPECT_THAT(config::changes_in(fresh, fresh, start).need_restart, testing::ElementsAre("port"));
}

TEST_F(Config, TheExampleFileIsTheServersOwnAndEachLineWorks) {
    const std::string example = config::example_config_file();
    EXPECT_EQ(read_whole_file(GOBBLENET_TESTS_DIR "/../docker/server.toml"), example)
        << "gobblenet-server --example-config > docker/server.toml";
    const config::ServerConfig defaults = read({});
    for (const config::Setting& setting : config::all_settings()) {
        if (setting.name == "config" || setting.name == "password-file") continue;
        const std::size_t start = example.find("\n#" + std::string(setting.name) + " = ");
        ASSERT_NE(start, std::string::npos) << setting.name;
        const std::string line = example.substr(start + 2, example.find('\n', start + 1) - start - 2);
        const bool is_default = setting.field.show(read({{"config", file(line)}})) == setting.field.show(defaults);
        EXPECT_EQ(is_default, setting.if_unset.empty()) << line;
    }
    std::string room = example.substr(example.find("\n#[[rooms]]"));
    for (std::size_t at = 0; (at = room.find("\n#", at)) != std::string::npos;) room.erase(at + 1, 1);
    EXPECT_EQ(read({{"config", file(room)}}).host.standing_rooms.size(), 1U);
}

}  // namespace
}  // namespace gobblenet
