// Moderators in the game, and the gate.
#include "tests/net/room_fixture.hpp"

namespace gobblenet {
namespace {

using Action = Moderation::Action;
using Gate = RoomTest;

class Moderating : public RoomTest {
protected:
    Moderating() { access.moderators = {test_identity(1).public_key()}; }
};

TEST_F(Moderating, AMuteSilencesUntilItIsLiftedAndIsLogged) {
    Guest& pest = join(2);
    Guest& moderator = join(1);
    EXPECT_TRUE(moderator->welcome()->moderator);
    moderator->moderate({Action::mute, self(pest).profile, 30, "Shouting"});
    wait();
    pest->say("one");
    wait();
    EXPECT_THAT(notices(pest), HasSubstr("You are muted."));
    moderator->moderate({Action::unmute, self(pest).profile});
    wait();
    pest->say("two");
    wait();
    EXPECT_EQ(chat_of(moderator, Channel::room), "P2: two\n");
    EXPECT_EQ(access.actions.at(0).length, 30min);
    EXPECT_THAT(log, HasSubstr("Moderator \"P1\", key " + test_identity(1).public_key().to_hex() + ", muted \"P2\""));
    EXPECT_THAT(log, HasSubstr("for 30 minutes: \"Shouting\""));
}

TEST_F(Moderating, AKickGivesItsReason) {
    Guest& pest = join(2);
    join(1)->moderate({Action::kick, self(pest).profile, 0, "Be kind"});
    wait();
    EXPECT_EQ(pest->status().reason, Goodbye::Reason::kicked);
    EXPECT_THAT(pest->status().text, HasSubstr("Be kind"));
}

TEST_F(Moderating, RecentChatLeadsToSomeoneWhoHasJustLeft) {
    join(3);
    Guest& pest = join(2);
    pest->say("something vile");
    wait();
    pest->close(net().now());
    EXPECT_THAT(chat_of(join(4), Channel::room), IsEmpty());
    EXPECT_EQ(net().server().recent_chat("room 1").value().at(0).text, "something vile");
    EXPECT_THAT(net().server().recent_visitors().at(0).names, ElementsAre("P2"));

    Guest& moderator = join(1);
    const auto line = std::ranges::find(moderator->chat(), "something vile", &ChatLine::text);
    ASSERT_NE(line, moderator->chat().end());
    moderator->moderate({Action::ban, line->profile});
    wait();
    EXPECT_EQ(join(2)->status().reason, Goodbye::Reason::banned);
    EXPECT_THAT(log, Not(HasSubstr("vile")));
}

TEST_F(Moderating, OnlyModeratorsModerateAndNobodyKicksThem) {
    Guest& owner = join(2);
    Guest& moderator = join(1);
    owner->moderate({Action::ban, self(moderator).profile});
    owner->kick(self(moderator).id);
    wait();
    EXPECT_THAT(notices(owner), testing::AllOf(HasSubstr("Only a moderator"), HasSubstr("cannot be kicked")));

    access.moderators.clear();
    net().server().enforce_access(net().now());
    moderator->moderate({Action::ban, self(owner).profile});
    wait();
    EXPECT_FALSE(moderator->welcome()->moderator);
    EXPECT_FALSE(self(moderator).moderator);
    EXPECT_THAT(access.actions, IsEmpty());
}

TEST_F(Gate, WhileBansCannotBeReadOnlyTheHostAndHeldSeatsGetIn) {
    settings.host_key = test_identity(1).public_key();
    join(2).session.reset();
    access.is_unreadable = true;
    EXPECT_EQ(join(3)->status().reason, Goodbye::Reason::unavailable);
    EXPECT_TRUE(join(1)->room());
    EXPECT_TRUE(join(2)->room());
}

TEST_F(Gate, MovingToABannedAddressEndsTheConnection) {
    Guest& guest = join(1);
    guest.address.ip = Ip::v4(203, 0, 113, 7);
    access.banned_addresses = {guest.address.ip};
    wait(2s);
    EXPECT_EQ(net().server().counts().players, 0);
}

}  // namespace
}  // namespace gobblenet
