#include <deque>
#include <numeric>

#include <gmock/gmock.h>

#ifdef __linux__
#include <arpa/inet.h>
#include <net/if.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>
#endif

#include "client/link/network_thread.hpp"
#include "client/link/server_browser.hpp"
#include "common/file/whole_file.hpp"
#include "common/socket/survey.hpp"
#include "server/host/embedded_server.hpp"
#include "server/host/server_host.hpp"
#include "tests/support/lossy_relay.hpp"
#include "tests/support/temporary_folder.hpp"
#include "tests/unit/host/outcomes.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;
using Stage = session::SessionStatus::Stage;
using Reach = host::EmbeddedServer::Reach;

session::SessionSettings eager_player(int number = 1) {
    JoinRequest join;
    join.ready = true;
    return {.identity = test_identity(number), .join = join};
}

bool gets_snapshots(link::NetworkThread& link) {
    const auto count = [&] { return link.borrow()->match().stats().snapshots; };
    const std::int64_t before = count();
    return eventually([&] { return count() >= before + 5; });
}

session::SessionStatus end_of(link::NetworkThread& link) {
    EXPECT_TRUE(eventually([&] { return link.borrow()->status().stage == Stage::ended; }));
    return link.borrow()->status();
}

class RunningHost {
public:
    explicit RunningHost(SocketCalls calls = SocketCalls::fastest)
        : host_({.server = {},
                 .data_dir = folder_.path(),
                 .bind = Ip::v4(127, 0, 0, 1),
                 .port = 0,
                 .socket_calls = calls},
                [](rooms::LogLevel, const std::string&) {}) {}
    ~RunningHost() {
        host_.stop();
        thread_.join();
    }
    RunningHost(const RunningHost&) = delete;
    RunningHost& operator=(const RunningHost&) = delete;

    host::ServerHost* operator->() { return &host_; }
    HostAndPort address() const { return {"127.0.0.1", host_.address().port}; }
    host::HostReport report() {
        return host_.ask([this] { return host_.report(); }, 60s).value();
    }

private:
    TemporaryFolder folder_;
    host::ServerHost host_;
    std::thread thread_{[this] { host_.run(); }};
};

std::int64_t ticks_in(const host::HostReport& report) {
    return std::reduce(report.loop.tick_time.counts.begin(), report.loop.tick_time.counts.end());
}

TEST(Host, PlaysOverThePortableCallsToo) {
    RunningHost host(SocketCalls::portable);
    link::NetworkThread link(host.address(), eager_player());
    EXPECT_TRUE(gets_snapshots(link));
}

TEST(Host, IsReachedByNameAtWhicheverAddressAnswers) {
    RunningHost host;
    link::NetworkThread link({"localhost", host.address().port}, eager_player());
    EXPECT_TRUE(gets_snapshots(link));
}

TEST(Host, TicksOnlyWhileSomeoneIsThere) {
    RunningHost host;
    Survey survey;
    survey.ask({&host->address(), 1});
    ASSERT_EQ(survey.listen_until(std::chrono::steady_clock::now() + 60s).size(), 1U);
    EXPECT_EQ(ticks_in(host.report()), 0);
    {
        link::NetworkThread link(host.address(), eager_player());
        ASSERT_TRUE(gets_snapshots(link));
    }
    ASSERT_TRUE(eventually([&] { return host->ask([&] { return host->game().is_idle(); }, 60s).value(); }));
    const std::int64_t ticks = ticks_in(host.report());
    std::this_thread::sleep_for(100ms);
    EXPECT_LE(ticks_in(host.report()), ticks + 1);
    EXPECT_FALSE(host.report().overdue);
}

#ifdef __linux__
TEST(Host, WithOneMatchWakesOnlyForItsSnapshots) {
    RunningHost host;
    link::NetworkThread link(host.address(), eager_player());
    ASSERT_TRUE(gets_snapshots(link));
    const auto game_tick = [&] { return link.borrow()->match().confirmed()->tick; };
    const Tick first = game_tick();
    const std::int64_t wakings_before = ticks_in(host.report());
    ASSERT_TRUE(eventually([&] { return game_tick() >= first + ticks_per_second; }));
    const std::int64_t wakings = ticks_in(host.report()) - wakings_before;
    ASSERT_TRUE(gets_snapshots(link));
    EXPECT_LT(wakings, (game_tick() - first) * 3 / 4);
}
#endif

TEST(Host, AStallDropsNobodyAndIsNotMadeUp) {
    RunningHost host;
    link::NetworkThread link(host.address(), eager_player());
    ASSERT_TRUE(gets_snapshots(link));
    const auto stalled = host->ask(
        [&] {
            std::this_thread::sleep_for(2'500ms);
            return host->report();
        },
        60s);
    EXPECT_TRUE(stalled.value().overdue);
    EXPECT_TRUE(gets_snapshots(link));
    EXPECT_GE(host.report().loop.skipped_ticks, 145);
    EXPECT_EQ(link.borrow()->status().drops, 0);
}

TEST(Host, FollowsAClientWhoseRouterRestartsOnALossyLink) {
    RunningHost host;
    LossyRelay relay(host->address(), wifi_link);
    link::NetworkThread link({"127.0.0.1", relay.address().port}, eager_player());
    const auto seen_at = [&] {
        return host->ask([&] { return host->game().clients(); }, 60s).value().at(0).peer.address;
    };
    ASSERT_TRUE(gets_snapshots(link));
    const Address before = seen_at();
    relay.rebind();
    EXPECT_TRUE(eventually([&] { return seen_at() != before; }));
    EXPECT_TRUE(gets_snapshots(link));
    EXPECT_EQ(host.report().counters.connections, 1);
}

TEST(Host, IsReachedAtARoundTripOfOverTwoSeconds) {
    RunningHost host;
    const LossyRelay relay(host->address(), {std::chrono::milliseconds(2'100)});
    link::NetworkThread link({"127.0.0.1", relay.address().port}, eager_player());
    EXPECT_TRUE(eventually([&] { return link.borrow()->status().stage != Stage::connecting; }));
    EXPECT_EQ(link.borrow()->status().stage, Stage::online);
}

TEST(Host, TellsItsClientsWhetherItHasAPageAndWhere) {
    const TemporaryFolder folder;
    for (const bool web_is_on : {false, true}) {
        const host::HostSettings settings{.server = {},
                                          .data_dir = folder.path(),
                                          .bind = Ip::v4(127, 0, 0, 1),
                                          .port = 0,
                                          .web = {.enabled = web_is_on, .link = web::Url::parse("https://a.example")}};
        host::ServerHost host(settings, [](rooms::LogLevel, const std::string&) {});
        host.apply(settings, {});
        std::thread thread([&] { host.run(); });
        link::NetworkThread link({"127.0.0.1", host.address().port}, eager_player());
        EXPECT_TRUE(gets_snapshots(link));
        const Welcome welcome = link.borrow()->welcome().value_or(Welcome{});
        const bool has_page = web_is_on && host.transports().serves_web() && !web::built_in_site().empty();
        EXPECT_EQ(welcome.serves_page, has_page);
        EXPECT_EQ(welcome.page_link, has_page ? "https://a.example/" : "");
        host.stop();
        thread.join();
    }
}

TEST(Host, HashesEachRoomsPasswordOnceHoweverOftenItReloads) {
    const PublicKey key = test_identity(0).public_key();
    std::set<std::string> passwords{""};
    for (int room = 0; room < 10; ++room) passwords.insert(std::to_string(room));
    host::RoomPasswords rooms(key);
    rooms.prepare(passwords);
    const std::int64_t hashes = password_hash_count();
    passwords.insert("new");
    rooms.prepare(passwords);
    EXPECT_EQ(password_hash_count(), hashes + 1);
    EXPECT_FALSE(rooms.proof_of(""));
    for (const char* password : {"0", "1", "9", "new"})
        EXPECT_EQ(rooms.proof_of(password), prove_password(password, key));
}

TEST(Host, APortInUseIsNamed) {
    RunningHost first;
    const TemporaryFolder folder;
    const host::HostSettings settings{.server = {}, .data_dir = folder.path(), .port = first.address().port};
    EXPECT_THAT(error_of([&] { const host::ServerHost second(settings, {}); }),
                HasSubstr("UDP port " + std::to_string(settings.port) + " is already in use"));
}

TEST(Solo, KeepsItsKeyPrivatelyAndTellsItsClientWhenItStops) {
    const TemporaryFolder folder;
    std::optional<PublicKey> key;
    for (int start = 0; start < 2; ++start) {
        std::optional<host::EmbeddedServer> server(std::in_place, Reach::this_computer, rooms::ServerSettings{},
                                                   folder.path());
        EXPECT_TRUE(server->addresses().empty());
        session::SessionSettings settings = eager_player();
        settings.patience = {};
        link::NetworkThread link(server->own_address(), settings);
        ASSERT_TRUE(gets_snapshots(link));
        const PublicKey proven = link.borrow()->server_key().value();
        EXPECT_EQ(std::exchange(key, proven).value_or(proven), proven);
        EXPECT_THAT(server->take_problems(), testing::IsEmpty());
        server.reset();
        EXPECT_THAT(end_of(link).text, HasSubstr("shut"));
    }
#ifndef _WIN32  // There a file is as private as its folder.
    using std::filesystem::perms;
    EXPECT_EQ(std::filesystem::status(folder.path() / "server.key").permissions(),
              perms::owner_read | perms::owner_write);
#endif
}

TEST(Solo, PlaysWithADamagedDataFolderAndSaysWhatIsWrong) {
    const TemporaryFolder folder;
    const std::string junk(2'000, '?');
    for (const char* name : {"server.key", "gobblenet.sqlite"}) write_whole_file(folder.path() / name, junk);
    rooms::ServerSettings settings;
    settings.host_key = test_identity(1).public_key();
    host::EmbeddedServer server(Reach::this_computer, settings, folder.path());
    link::NetworkThread link(server.own_address(), eager_player());
    EXPECT_TRUE(gets_snapshots(link));
    link::NetworkThread guest(server.own_address(), eager_player(2));
    EXPECT_EQ(end_of(guest).reason, Goodbye::Reason::unavailable);
    EXPECT_THAT(server.take_problems(),
                testing::ElementsAre(HasSubstr("server.key is damaged"), HasSubstr("gobblenet.sqlite")));
    for (const char* name : {"server.key", "gobblenet.sqlite"}) EXPECT_EQ(read_whole_file(folder.path() / name), junk);
}

#ifdef __linux__

// Moves the calling thread, and those that it starts, to a network of its own that has only loopback.
bool enter_private_network() {
    if (unshare(CLONE_NEWNET) != 0) return false;
    const int control = ::socket(AF_INET, SOCK_DGRAM, 0);
    ifreq loopback{};
    std::string_view("lo").copy(loopback.ifr_name, IFNAMSIZ);
    loopback.ifr_flags = IFF_UP;
    const bool up = ioctl(control, SIOCSIFFLAGS, &loopback) == 0;
    close(control);
    return up;
}

void in_private_network(void (*test)()) {
    std::thread([test] {
        if (!enter_private_network()) GTEST_SKIP() << "a network namespace needs root";
        test();
    }).join();
}

void host_and_browse() {
    const TemporaryFolder folder;
    std::deque<host::EmbeddedServer> hosts;
    for (int i = 0; i < discovery_port_count; ++i) {
        EXPECT_EQ(hosts.emplace_back(Reach::lan, rooms::ServerSettings{}, folder.path()).own_address().port,
                  default_port + i);
    }
    EXPECT_THAT(error_of([&] { hosts.emplace_back(Reach::lan, rooms::ServerSettings{}, folder.path()); }),
                HasSubstr("19800 to 19807"));
    const host::EmbeddedServer solo(Reach::this_computer, {}, folder.path());

    const link::ServerBrowser browser({{"127.0.0.1", 9}, solo.own_address()});
    EXPECT_TRUE(eventually([&] { return browser.listing().searched && browser.listing().lan.size() == hosts.size(); }));
    EXPECT_TRUE(eventually([&] { return browser.listing().favourites[1].has_value(); }));
    EXPECT_FALSE(browser.listing().favourites[0]);
    hosts.pop_back();
    EXPECT_TRUE(eventually([&] { return browser.listing().lan.size() == hosts.size(); }));
}

TEST(Lan, HostsTakeTheNextFreePortAndAreListedWhileTheyLast) {
    in_private_network(host_and_browse);
}

// Loopback's addresses belong to no attached network, so whoever comes from this one is a stranger.
void give_loopback_the_address(const char* text) {
    ifreq alias{};
    std::string_view("lo:1").copy(alias.ifr_name, IFNAMSIZ);
    auto& address = reinterpret_cast<sockaddr_in&>(alias.ifr_addr);
    address.sin_family = AF_INET;
    inet_pton(AF_INET, text, &address.sin_addr);
    const int control = ::socket(AF_INET, SOCK_DGRAM, 0);
    EXPECT_EQ(ioctl(control, SIOCSIFADDR, &alias), 0);
    close(control);
}

TEST(Lan, AHostHearsOnceOfAStrangerAndCanLetThemIn) {
    in_private_network([] {
        give_loopback_the_address("203.0.113.9");
        const TemporaryFolder folder;
        host::EmbeddedServer server(Reach::lan, {}, folder.path());
        const HostAndPort from_outside{"203.0.113.9", server.own_address().port};
        for (int attempt = 0; attempt < 2; ++attempt) {
            link::NetworkThread stranger(from_outside, eager_player());
            EXPECT_EQ(end_of(stranger).reason, Goodbye::Reason::private_only);
        }
        const Ip ip = Ip::v4(203, 0, 113, 9);
        EXPECT_THAT(server.take_turned_away(), testing::ElementsAre(ip));
        server.let_in(ip);
        link::NetworkThread friend_of_the_host(from_outside, eager_player());
        EXPECT_TRUE(gets_snapshots(friend_of_the_host));
    });
}

TEST(Lan, AWrongAddressEndsInWords) {
    in_private_network([] {
        link::NetworkThread closed({"127.0.0.1", default_port}, eager_player());
        // As its player named it: the address behind a name must not reach a streamer's screen.
        session::SessionSettings labelled = eager_player();
        labelled.server_label = "party.example:19800";
        link::NetworkThread unreachable({"192.0.2.1", default_port}, labelled);
        link::NetworkThread unknown({"nowhere.invalid", default_port}, eager_player());
        EXPECT_EQ(end_of(closed).reason, Goodbye::Reason::no_answer);
        EXPECT_THAT(end_of(unreachable).text, testing::AllOf(HasSubstr("Cannot reach party.example:19800"),
                                                             testing::Not(HasSubstr("192.0.2.1"))));
        EXPECT_THAT(end_of(unknown).text, HasSubstr("Cannot find 'nowhere.invalid'"));
    });
}

#endif

}  // namespace
}  // namespace gobblenet
