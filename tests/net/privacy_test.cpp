// Private rooms stay private, and a name stands for one person.
#include "common/lobby/lobby_wire.hpp"
#include "common/text/lookalikes.hpp"
#include "common/text/player_text.hpp"
#include "tests/net/room_fixture.hpp"
#include "tests/support/bare_clients.hpp"

namespace gobblenet {
namespace {

using PrivateRooms = RoomTest;

class Names : public RoomTest {
protected:
    std::string shown(const std::string& name) {
        session::SessionSettings client = VirtualNetwork::player(++number_);
        client.names = {name};
        client.join->room = "Den";
        return self(add(client)).name;
    }

private:
    int number_ = 0;
};

TEST_F(PrivateRooms, AfterARestartTheirPlayersNeverLandInAStrangersRoom) {
    Guest& owner = join_room(1, "Den", "sesame");
    join_room(2, "Den", "sesame").session.reset();
    session::SessionSettings forgetful = VirtualNetwork::player(2);
    forgetful.join.reset();
    Guest& held = add(forgetful);
    ASSERT_TRUE(held->room());

    net().start_server();
    Guest& stranger = join_room(3, "Den");
    wait_awake(15s);
    EXPECT_EQ(stranger->room()->players.size(), 1);
    for (const Guest* guest : {&owner, &held}) {
        EXPECT_FALSE((*guest)->room());
        EXPECT_THAT(notices(*guest), HasSubstr("not the private room"));
    }
    EXPECT_FALSE(join_room(4, "Den", "sesame")->room());
}

TEST_F(PrivateRooms, OnlyAProofOfThePasswordIsSent) {
    JoinRequest request;
    request.password = "sesame";
    request.proof = prove_password(request.password, test_identity(1).public_key());
    EXPECT_THAT(encode_join(request).SerializeAsString(), Not(HasSubstr("sesame")));
}

TEST_F(PrivateRooms, APasswordInTheClearOpensNoRoom) {
    BareClients wire({}, {});
    BareClient& client = wire.connect(1);
    pb::ClientMessage message;
    message.mutable_introduce()->add_names("Old");
    client.endpoint.send_message(message.SerializeAsString());
    message.mutable_join()->set_room("Den");
    message.mutable_join()->set_password("sesame");
    client.endpoint.send_message(message.SerializeAsString());
    wire.run(3);
    EXPECT_EQ(wire.server().counts().rooms, 0);
    EXPECT_THAT(client.messages.back(), HasSubstr("Update your game"));
}

TEST_F(Names, ThoseThatLookAlikeGetANumber) {
    EXPECT_EQ(shown("Sam"), "Sam");
    EXPECT_EQ(shown("Sam\u00A0"), "Sam 2");
    EXPECT_EQ(shown("S\u0430m"), "S\u0430m 3");
    EXPECT_EQ(shown("Sa\u200Dm"), "Sa\u200Dm 4");
    EXPECT_EQ(shown("\uFF33arn"), "\uFF33arn 5");
    EXPECT_EQ(shown("Säm"), "Säm");
    EXPECT_EQ(shown("Sa\u0308m"), "Säm 2");
    EXPECT_EQ(join_room(99, "D\u0435n")->room()->name, "Den");
    EXPECT_EQ(skeleton("ВОВА"), skeleton("вова"));
    EXPECT_NE(skeleton("Mail"), skeleton("Mall"));
    EXPECT_EQ(rough_skeleton("BiII"), rough_skeleton("Bill"));
}

TEST_F(Names, BlankOnesAndTheOperatorsBecomePlayer) {
    for (const char* name : {"\u3164", "\u00A0\u2800", "\u200B", "Server", "s\u0435rver "}) {
        EXPECT_THAT(shown(name), testing::StartsWith("Player")) << name;
    }
}

TEST_F(Names, AnAccentCountsWithItsLetter) {
    std::string decomposed;
    std::string composed;
    for (std::size_t letter = 0; letter < max_name_length; ++letter) {
        decomposed += "e\u0301";
        composed += "é";
    }
    EXPECT_TRUE(is_plain_text(decomposed, max_name_length));
    EXPECT_FALSE(is_plain_text(decomposed + "e", max_name_length));
    EXPECT_EQ(shown(decomposed), composed);
}

// A message can hold this many. Sorted by swapping neighbours, they would hold up the server for seconds.
TEST_F(Names, AnyNumberOfAccentsIsPutInOrder) {
    std::string above;
    std::string below;
    for (int count = 0; count < 16'000; ++count) {
        above += count % 2 == 0 ? "\u0301" : "\u0300";
        below += "\u0316";
    }
    EXPECT_TRUE(tidy_text("q" + above + below + "q") == "q" + below + above + "q");
    EXPECT_TRUE(skeleton("q" + above + below) == skeleton("q" + below + above));
    EXPECT_EQ(skeleton("\uFDFA").size(), 15);  // The longest decomposition, less its three spaces.
}

TEST_F(Names, AMuteFollowsTheKeyThroughARestart) {
    Guest& listener = join_room(1, "Den");
    Guest& pest = join_room(2, "Den");
    listener->set_muted(self(pest).id, true);
    pest.set_link(dead_link);
    net().start_server();
    wait(14s);
    Guest& innocent = join_room(3, "Den");
    pest.set_link(lan_link);
    wait(3s);
    innocent->say("hello");
    pest->say("boo");
    wait();
    EXPECT_EQ(chat_of(listener, Channel::room), "P3: hello\n");
    EXPECT_TRUE(listener->is_muted(self(pest).id));
    EXPECT_FALSE(listener->is_muted(self(innocent).id));
}

}  // namespace
}  // namespace gobblenet
