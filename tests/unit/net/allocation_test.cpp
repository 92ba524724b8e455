#include <gtest/gtest.h>

#include "common/game/step.hpp"
#include "common/maze/builtin.hpp"
#include "common/net/client_endpoint.hpp"
#include "common/net/server_endpoint.hpp"
#include "tests/support/lossy_link.hpp"
#include "tests/tools/allocation_count.hpp"

namespace gobblenet {
namespace {

// Holds the last datagram in each direction, in memory that it has already.
struct Mailboxes final : ServerEvents, ClientEvents, DatagramSink {
    void transmit(std::string_view datagram) override { up = datagram; }
    void send(const NetPath& /*path*/, std::string_view bytes) override { down = bytes; }
    void payload(ConnectionId /*id*/, std::string_view /*bytes*/, Time /*now*/) override { ++payloads; }
    void payload(std::string_view /*bytes*/, Time /*now*/) override { ++payloads; }

    std::optional<Goodbye> refusal(const Peer& /*peer*/, Time /*now*/) override { return {}; }
    std::optional<ServerInfo> describe(const Address& /*asker*/) override { return {}; }
    void connected(ConnectionId /*id*/, const Peer& /*peer*/, Time /*now*/) override {}
    void connected(Time /*now*/) override {}
    void message(ConnectionId /*id*/, std::string_view /*bytes*/, Time /*now*/) override {}
    void message(std::string_view /*bytes*/, Time /*now*/) override {}
    void disconnected(ConnectionId /*id*/, const Goodbye& /*goodbye*/, Time /*now*/) override {}
    void disconnected(const Goodbye& /*goodbye*/, Time /*now*/) override {}

    std::string up;
    std::string down;
    int payloads = 0;
};

TEST(HotPath, AllocatesNothing) {
    Mailboxes mail;
    Time now;
    ServerEndpoint server(test_identity(0), {}, mail, mail);
    ClientEndpoint client({test_identity(1)}, mail, now);
    const std::string payload(45, 'p');
    const auto play = [&](int ticks) {
        for (int i = 0; i < ticks; ++i) {
            now += std::chrono::milliseconds(33);
            client.send_payload(payload, now);
            client.flush(now);
            server.receive({{}, mail.up}, now);
            server.send_payload(0, payload, now);
            server.flush(now);
            client.receive(mail.down, now);
        }
    };
    play(30);
    mail.payloads = 0;
    const AllocationCount allocations;
    play(1'000);
    EXPECT_EQ(allocations.so_far(), 0);
    EXPECT_EQ(mail.payloads, 2'000);
}

TEST(HotPath, StepAllocatesNothing) {
    for (const RuleSet rule_set : {RuleSet::arcade, RuleSet::retro, RuleSet::adventure, RuleSet::orchard}) {
        for (const Mode mode : {Mode::classic, Mode::tag, Mode::royale}) {
            const Rules rules = make_rules({rule_set, mode});
            const auto maze = builtin_maze(rules.default_maze);
            State state = new_game(*maze, rules, {.players = {0xF}, .seed = 1});
            Random random;
            Inputs inputs;
            const AllocationCount allocations;
            while (state.tick < 30 * ticks_per_second) {
                inputs.joysticks[random.below(max_seats)] = all_directions[random.below(4)];
                step(state, *maze, rules, inputs);
            }
            EXPECT_EQ(allocations.so_far(), 0);
        }
    }
}

}  // namespace
}  // namespace gobblenet
