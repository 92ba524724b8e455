// Fresh profiles cost nothing and gain nothing, while friends behind one router lose nothing.
#include <algorithm>

#include "tests/net/room_fixture.hpp"

namespace gobblenet {
namespace {

class Abuse : public RoomTest {
protected:
    std::vector<Guest*> join_from_router(int first, int count) {
        std::vector<Guest*> guests;
        guests.reserve(count);
        for (int number = first; number < first + count; ++number) guests.push_back(&join_from(router, number, "Den"));
        return guests;
    }

    void vote_out(const Guest& target, const std::vector<Guest*>& voters) {
        const PersonId id = self(target).id;
        for (Guest* voter : voters) (*voter)->kick(id);
        wait(1s);
    }

    const Ip router = Ip::v4(203, 0, 113, 7);
};

TEST_F(Abuse, FreshProfilesCannotVoteOutTheOwnerOrAnEarlierGuest) {
    Guest& owner = join_room(1, "Den");
    Guest& guest = join_room(2, "Den");
    const auto puppets = join_from_router(10, 6);
    vote_out(owner, puppets);
    wait_awake(61s);
    vote_out(guest, puppets);
    EXPECT_TRUE(owner->room());
    EXPECT_TRUE(guest->room());
}

TEST_F(Abuse, NorCanTheyFromTheOwnersOwnAddress) {
    Guest& owner = join_from(router, 1, "Den");
    vote_out(owner, join_from_router(10, 3));
    EXPECT_TRUE(owner->room());
}

TEST_F(Abuse, SixteenFriendsAreAllAnnouncedAndCanChatAndVote) {
    settings.game.mode = Mode::tag;
    const auto friends = join_from_router(1, 16);
    EXPECT_EQ(std::ranges::count(chat_of(*friends[0], Channel::event), '\n'), 16);
    for (Guest* guest : friends) (*guest)->say("hi");
    wait();
    EXPECT_EQ(std::ranges::count(chat_of(*friends[0], Channel::room), '\n'), 16);
    vote_out(*friends[1], {friends.begin() + 7, friends.end()});
    EXPECT_FALSE((*friends[1])->room());

    (*friends[2])->close(net().now());
    EXPECT_NE(self(join_from(router, 3, "Den")).seat, no_seat);
}

TEST_F(Abuse, AFreshProfileDoesNotWalkBackInAfterAKick) {
    Guest& owner = join_room(1, "Den");
    owner->kick(self(join_from(router, 2, "Den")).id);
    wait();
    Guest& again = join_from(router, 3, "Den");
    EXPECT_FALSE(again->room());
    EXPECT_THAT(notices(again), HasSubstr("someone at your address"));
    EXPECT_TRUE(join_room(4, "Den")->room());
}

TEST_F(Abuse, BehindASharedRouterANewcomerWaitsToBeLetIn) {
    const auto friends = join_from_router(1, 3);
    Guest& owner = *friends[0];
    owner->kick(self(*friends[2]).id);
    wait();
    Guest& pest = join_from(router, 4, "Den");
    Guest& late_friend = join_from(router, 5, "Den");
    pest->say("back!");
    pest->admit(self(pest).id);
    owner->admit(self(late_friend).id);
    wait();
    EXPECT_EQ(self(pest).seat, no_seat);
    EXPECT_THAT(chat_of(owner, Channel::room), IsEmpty());
    EXPECT_TRUE(owner->room()->watchers.at(0).on_probation);
    EXPECT_NE(self(late_friend).seat, no_seat);
    wait_awake(10min);
    EXPECT_NE(self(pest).seat, no_seat);
}

TEST_F(Abuse, AJoinAndLeaveLoopDoesNotFloodTheChat) {
    Guest& owner = join_room(1, "Den");
    const std::int64_t before = owner->chat_count();
    for (int number = 10; number < 30; ++number) {
        Guest& visitor = join_from(router, number, "Den");
        visitor->say("spam");
        wait(50ms);
        visitor->close(net().now());
        wait(50ms);
    }
    EXPECT_LE(owner->chat_count() - before, 9);
}

TEST_F(Abuse, IdleWindowsOfOneProfileDoNotDrawQuickJoin) {
    session::SessionSettings window = VirtualNetwork::player(1);
    window.join->room = "Trap";
    for (; window.slot < 4; ++window.slot) add(window);
    Guest& person = join_room(2, "Real");
    Guest& first = join(3);
    EXPECT_EQ(first->room()->name, "Real");
    first->leave_room();

    for (int number = 10; number < 13; ++number) join_room(number, "Trap");
    wait(31s);
    person->wake(net().now());
    wait();
    EXPECT_EQ(join(4)->room()->name, "Real");
}

}  // namespace
}  // namespace gobblenet
