// Moderators and the allow-list as people meet them, with the server's real gate.
#include <gmock/gmock.h>

#include "server/access/gate.hpp"
#include "tests/unit/screens/events.hpp"
#include "tests/unit/screens/player.hpp"

namespace gobblenet::screens {
namespace {

class GatedServer : public testing::Test {
protected:
    GatedServer() { gate.set_rules_known(true); }

    void grant(access::RuleKind kind, const PublicKey& key) {
        rules.apply({{{kind, key}}});
        server.network.server().enforce_access(world.now());
    }

    access::RuleIndex rules;
    access::Gate gate{rules, [this](const access::RuleChange& change) { rules.apply(change); }, [] { return 1'000; }};
    World world;
    World::Server& server = world.start_server({}, std::make_shared<MemoryScores>(), &gate);
};

TEST_F(GatedServer, AModeratorOnAPhoneBansWithAReasonThatThePlayerSees) {
    Player pest(world, server.address, {.room = "Den", .name = "Pest"});
    pest.reach("Lobby");
    Player ann(world, server.address, {.room = "Den", .name = "Ann"});
    ann.reach("Lobby");
    grant(access::RuleKind::moderator, ann.profile().identity().public_key());

    ann.click("Pest");
    ann.click("Moderate…");
    ann.click("Reason");
    ann.send({{.kind = InputKind::text_replaced, .text = "Insults"}, key_down(Key::enter)});
    ann.click("Ban");
    pest.see("banned");
    EXPECT_TRUE(pest.shows("Insults"));
    const auto ban = rules.find({access::RuleKind::ban, pest.profile().identity().public_key()}, 1'000);
    EXPECT_THAT(ban.value().author, testing::StartsWith("Ann"));
}

TEST_F(GatedServer, SomeoneWhoKnocksIsShownWhatToPassOnAndThenGetsIn) {
    gate.set_allow_list(true);
    Player bob(world, server.address, {.room = "Den", .name = "Bob"});
    bob.see(bob.profile().identity().public_key().fingerprint());
    grant(access::RuleKind::allow, gate.knocks().at(0).peer.key);
    bob.click("Try again");
    bob.reach("Lobby");
    EXPECT_EQ(server.network.server().counts().players, 1);
}

}  // namespace
}  // namespace gobblenet::screens
