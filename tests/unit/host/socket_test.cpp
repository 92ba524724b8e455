#include <array>

#include <gmock/gmock.h>

#ifdef __linux__
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#endif

#include "common/socket/udp_socket.hpp"
#include "server/host/game_loop.hpp"
#include "tests/unit/host/outcomes.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;

constexpr Ip v4_loopback = Ip::v4(127, 0, 0, 1);

DatagramSlot next_datagram(UdpSocket& socket) {
    DatagramSlot slot;
    EXPECT_TRUE(eventually([&] { return !socket.receive({&slot, 1}).empty(); }));
    return slot;
}

// A connected socket hears only from the address that it contacted.
void expect_echo(Poller& poller, UdpSocket& server, const Ip& contacted) {
    UdpSocket client = UdpSocket::connect(poller, {contacted, server.local_address().port});
    client.send("hello");
    const DatagramSlot slot = next_datagram(server);
    EXPECT_EQ(slot.path.remote, client.local_address());
    EXPECT_EQ(server.send({&slot, 1}), 0U);
    EXPECT_EQ(next_datagram(client).bytes(), "hello");
}

struct Sockets : testing::TestWithParam<SocketCalls> {
    Poller poller;
    UdpSocket server = UdpSocket::listen(poller, std::nullopt, 0, GetParam());
    Address address{v4_loopback, server.local_address().port};
};

TEST_P(Sockets, OnePortServesIpv4AndIpv6) {
    expect_echo(poller, server, v4_loopback);
    const Ip v6_loopback = Ip::parse("::1").value();
    if (!error_of([&] { UdpSocket::listen(poller, v6_loopback, 0); }).empty()) GTEST_SKIP() << "IPv6 is off here";
    expect_echo(poller, server, v6_loopback);
}

TEST_P(Sockets, WorkWhileUnwatchedAndCanBeWatchedAgain) {
    UdpSocket client = UdpSocket::connect(poller, address);
    client.stop_watching();
    server.stop_watching();
    client.send("unwatched");
    EXPECT_EQ(next_datagram(server).bytes(), "unwatched");

    client.send("watched");
    bool readable = false;
    server.when_readable([&] { readable = true; });
    poller.wait_until(std::chrono::steady_clock::now() + 60s);
    EXPECT_TRUE(readable);
    EXPECT_EQ(next_datagram(server).bytes(), "watched");
}

TEST_P(Sockets, OneThatIsUnwatchedStillFreesItsPort) {
    UdpSocket client = UdpSocket::connect(poller, address);
    client.stop_watching();
    server.stop_watching();
    server = UdpSocket::listen(poller, v4_loopback, 0);
    EXPECT_TRUE(eventually([&] {
        client.send("anyone?");
        return client.take_refusal();
    }));
}

TEST_P(Sockets, AnOversizedDatagramShowsAsSuch) {
    UdpSocket::connect(poller, address).send(std::string(5'000, 'x'));
    EXPECT_GT(next_datagram(server).size, max_datagram_size);
}

TEST_P(Sockets, ADeadOrUnreachableClientCostsTheOthersNothing) {
    UdpSocket alive = UdpSocket::connect(poller, address);
    const Address dead = UdpSocket::connect(poller, address).local_address();
    std::vector<DatagramSlot> batch(3);
    batch[0].fill({dead}, "to a closed port");
    batch[1].fill({{v4_loopback, 0}}, "to no port");
    batch[2].fill({alive.local_address()}, "hello");
    EXPECT_EQ(server.send(batch), 1U);
    EXPECT_EQ(next_datagram(alive).bytes(), "hello");
    expect_echo(poller, server, v4_loopback);
}

INSTANTIATE_TEST_SUITE_P(Calls, Sockets, testing::Values(SocketCalls::fastest, SocketCalls::portable),
                         [](const auto& calls) {
                             return calls.param == SocketCalls::fastest ? "fastest" : "portable";
                         });

#ifdef __linux__

TEST(LinuxSockets, ReplyFromTheAddressThatWasContacted) {
    Poller poller;
    for (const auto& bound : {std::optional<Ip>(), std::optional(Ip::v4(0, 0, 0, 0))}) {
        UdpSocket server = UdpSocket::listen(poller, bound, 0);
        expect_echo(poller, server, Ip::v4(127, 0, 0, 2));
    }
}

TEST(LinuxSockets, TellHowLongADatagramWaited) {
    Poller poller;
    UdpSocket server = UdpSocket::listen(poller, v4_loopback, 0);
    UdpSocket client = UdpSocket::connect(poller, server.local_address());
    // The kernel starts stamping a moment after the first socket asks for it.
    EXPECT_TRUE(eventually([&] {
        client.send("x");
        std::this_thread::sleep_for(20ms);
        return next_datagram(server).waited >= 10ms;
    }));
}

// For the calling thread, as on a kernel that was started with ipv6.disable=1.
bool turn_ipv6_off() {
    std::array<sock_filter, 6> steps{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                      {BPF_JMP | BPF_JEQ | BPF_K, 0, 3, SYS_socket},
                                      {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, args)},
                                      {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, AF_INET6},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EAFNOSUPPORT},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog program{steps.size(), steps.data()};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

TEST(LinuxSockets, ServeIpv4WhenTheMachineHasNoIpv6) {
    std::thread([] {
        if (!turn_ipv6_off()) GTEST_SKIP() << "this kernel has no seccomp filters";
        Poller poller;
        UdpSocket server = UdpSocket::listen(poller, std::nullopt, 0);
        EXPECT_TRUE(server.local_address().ip.is_v4());
        expect_echo(poller, server, v4_loopback);
    }).join();
}

#endif

TEST(Pace, WhatArrivesDuringALongTickLeavesTheSocketAndKeepsItsOrder) {
    Poller poller;
    host::GameSocket server(UdpSocket::listen(poller, v4_loopback, 0));
    UdpSocket client = UdpSocket::connect(poller, server.address());
    bool readable = false;
    const auto watch = [&] { server.when_readable([&] { readable = true; }); };
    client.send("first");
    watch();
    poller.wait_until(std::chrono::steady_clock::now() + 60s);
    ASSERT_TRUE(std::exchange(readable, false));

    for (std::size_t i = 0; i < max_batch_size; ++i) server.send({client.local_address()}, "snapshot");
    watch();
    poller.poll();
    EXPECT_FALSE(readable);

    client.send("second");
    std::vector<std::string> received;
    EXPECT_TRUE(eventually([&] {
        server.drain([&](std::span<const Datagram> batch, Time) {
            for (const Datagram& datagram : batch) received.emplace_back(datagram.bytes);
        });
        return received.size() >= 2;
    }));
    EXPECT_THAT(received, testing::ElementsAre("first", "second"));
}

TEST(Pace, ASocketWhoseDatagramsAreTooSlowToFinishIsDueAgainAtOnce) {
    Poller poller;
    host::GameSocket server(UdpSocket::listen(poller, v4_loopback, 0));
    UdpSocket client = UdpSocket::connect(poller, server.address());
    server.drain([](std::span<const Datagram>, Time) {});
    for (std::size_t i = 0; i <= 2 * max_batch_size; ++i) client.send("costly");
    std::size_t received = 0;
    server.drain([&](std::span<const Datagram> batch, Time now) {
        received += batch.size();
        EXPECT_TRUE(eventually([&] { return std::chrono::steady_clock::now() > now + 5ms; }));
    });
    EXPECT_LE(received, 2 * max_batch_size);
    EXPECT_LE(server.next_drain(), std::chrono::steady_clock::now());
}

TEST(Pace, ALittleLatenessIsMadeUpAndAStallIsNot) {
    const Time due = Time{} + 1h;
    EXPECT_EQ(host::next_tick_after(due, due + 20ms), due + tick_length);
    EXPECT_EQ(host::next_tick_after(due, due + 5s), due + 5s + tick_length);
}

TEST(Pace, AStockBufferIsDrainedOnlyAsLoadRequires) {
    constexpr std::size_t stock_buffer = 212'992;
    constexpr std::int64_t capacity = 184;  // Linux doubles it, and a network card's datagram can cost 2,304 bytes.
    for (const int per_second : {300, 6'000, 30'000, 120'000}) {
        host::DrainPace pace(stock_buffer);
        Time now = Time{} + 1h;
        int drains = 0;
        for (const Time end = now + 1s; now < end; ++drains) {
            const Duration interval = drains == 0 ? tick_length : std::min(pace.next_drain() - now, tick_length);
            const std::int64_t waiting = interval * per_second / 1s;
            ASSERT_TRUE(drains < 3 || waiting < capacity) << per_second;
            now += interval;
            pace.drained(std::min(waiting, capacity), now);
        }
        EXPECT_LE(drains, std::max(61, per_second / 40)) << per_second;
    }
}

}  // namespace
}  // namespace gobblenet
