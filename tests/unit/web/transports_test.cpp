#include <gmock/gmock.h>

#include "client/headless/web_socket_client.hpp"
#include "client/link/udp_client.hpp"
#include "server/host/game_loop.hpp"
#include "server/host/own_addresses.hpp"
#include "tests/unit/web/visitors.hpp"

namespace gobblenet::host {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::unique_ptr<Transports> transports_on_a_free_port(Poller& poller) {
    std::unique_ptr<Transports> transports;
    while (!transports || !transports->serves_web()) {
        transports = std::make_unique<Transports>(poller, UdpSocket::listen(poller, loopback_ip, 0), web::WebSettings{},
                                                  rooms::ServerSettings{}, [](const std::string&) {});
    }
    return transports;
}

TEST(Transports, ABrowserAndADesktopPlayInOneMatch) {
    Poller poller;
    const auto transports = transports_on_a_free_port(poller);
    rooms::GameServer game({}, Identity::generate(), *transports);
    GameLoop loop(poller, *transports, game);
    std::atomic<bool> stopped = false;
    std::thread thread([&] {
        while (!stopped) loop.turn();
    });

    JoinRequest join;
    join.room = "den";
    join.ready = true;
    Poller clients;
    const Lookup server = look_up({"127.0.0.1", transports->address().port});
    const auto now = std::chrono::steady_clock::now;
    const auto plays = [&](auto& client) {
        clients.poll();
        client.pump(now());
        return client.session().match().stats().snapshots > 2;
    };
    // The browser comes first, so that it has to wake the server.
    headless::WebSocketClient browser(clients, server, {.identity = Identity::generate(), .join = join}, now());
    EXPECT_TRUE(eventually([&] { return plays(browser); }));
    link::UdpClient desktop(clients, server, {.identity = Identity::generate(), .join = join}, now());
    EXPECT_TRUE(eventually([&] { return plays(browser) && plays(desktop); }));
    EXPECT_EQ(transports->web_sockets(), 1);

    poller.post([&] { stopped = true; });
    thread.join();
    EXPECT_EQ(game.counts().clients, 2);
    EXPECT_EQ(game.counts().matches, 1);
}

#ifdef __linux__
TEST(Transports, DatagramsComeInTheOrderOfArrivalWhicheverWayTheyCame) {
    Poller poller;
    const auto transports = transports_on_a_free_port(poller);
    WebSocketVisitor browser(transports->address());
    ASSERT_TRUE(browser.opens());
    UdpSocket desktop = UdpSocket::connect(browser.poller, transports->address());

    bool readable = false;
    transports->when_readable([&] { readable = true; });
    browser.socket.send("first");
    while (!readable) poller.wait_until(Time::max());
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    desktop.send("second");

    std::vector<std::string> received;
    EXPECT_TRUE(eventually([&] {
        transports->drain([&](std::span<const Datagram> batch, Time) {
            for (const Datagram& datagram : batch) received.emplace_back(datagram.bytes);
        });
        return received.size() == 2;
    }));
    EXPECT_THAT(received, ElementsAre("first", "second"));
}
#endif

TEST(Transports, WithItsTcpPortTakenUdpGoesOn) {
    Poller poller;
    UdpSocket udp = UdpSocket::listen(poller, loopback_ip, 0);
    std::optional<web::WebServer> squatter;
    error_of([&] { squatter.emplace(web::WebServerSetup{udp.local_address()}); });
    Transports transports(poller, std::move(udp), {}, {}, {});
    EXPECT_THAT(transports.why_no_links(),
                HasSubstr("TCP port " + std::to_string(transports.address().port) + " is in use"));
    EXPECT_TRUE(transports.links().empty());

    UdpSocket::connect(poller, transports.address()).send("hello");
    std::size_t received = 0;
    EXPECT_TRUE(eventually([&] {
        transports.drain([&](std::span<const Datagram> batch, Time) { received += batch.size(); });
        return received == 1;
    }));
}

TEST(Transports, TheAddressThatAPhoneCanReachComesFirst) {
    const Ip some_broadcast = Ip::v4(255, 255, 255, 255);
    const Ip wifi = Ip::v4(172, 20, 4, 31);
    const Ip vpn = Ip::v4(10, 8, 0, 6);
    const Ip containers = Ip::v4(172, 17, 0, 1);
    const Ip global = Ip::parse("2001:db8::5").value();
    const Ip link_local{Ip::parse("fe80::5").value().bytes, 2};
    const std::vector<LocalAddress> interfaces{{.ip = global, .broadcast = {}, .network = {}},
                                               {.ip = link_local, .broadcast = {}, .network = {}},
                                               {.ip = vpn, .broadcast = {}, .network = {}},
                                               {.ip = containers, .broadcast = some_broadcast, .network = {}},
                                               {.ip = wifi, .broadcast = some_broadcast, .network = {}}};
    const auto offered = [&](const Ip& bound) {
        std::vector<Ip> ips;
        for (const Address& address : addresses_for_others({bound, 1}, interfaces)) ips.push_back(address.ip);
        return ips;
    };
    EXPECT_THAT(offered(Ip{}), ElementsAre(wifi, vpn, containers, global));
    EXPECT_THAT(offered(Ip::v4(0, 0, 0, 0)), ElementsAre(wifi, vpn, containers));
    EXPECT_THAT(offered(vpn), ElementsAre(vpn));
    EXPECT_THAT(offered(loopback_ip), ElementsAre());
}

}  // namespace
}  // namespace gobblenet::host
