#include <gmock/gmock.h>

#include "tests/support/virtual_network.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;
using Stage = session::SessionStatus::Stage;

class ChangedKey : public testing::Test {
protected:
    const Guest& connect() {
        const Guest& guest = network.add(settings);
        network.run_for(1s);
        return guest;
    }

    void replace_server() {
        network.start_server(5);
        network.run_for(15s);
    }

    VirtualNetwork network;
    session::SessionSettings settings = VirtualNetwork::player(1);
};

TEST_F(ChangedKey, IsQuestionedOnlyWhenAPasswordIsAboutToBeProven) {
    settings.expected_server_key = test_identity(5).public_key();
    EXPECT_EQ(connect()->status().stage, Stage::online);
    settings.password = "the server's";
    EXPECT_EQ(connect()->status().reason, Goodbye::Reason::key_changed);
    settings.password.clear();
    settings.join->password = "the room's";
    EXPECT_EQ(connect()->status().reason, Goodbye::Reason::key_changed);
}

TEST_F(ChangedKey, AReconnectionEntersNoOtherServerAndRaisesNoAlarm) {
    const Guest& guest = connect();
    replace_server();
    EXPECT_EQ(guest->status().reason, Goodbye::Reason::shutting_down);
    EXPECT_THAT(guest->status().text, testing::HasSubstr("another has taken its place"));
    EXPECT_EQ(network.server().counters().connections, 0);
}

TEST_F(ChangedKey, AReconnectionProvesItsPasswordToNoOtherServer) {
    settings.password = "the server's";
    const Guest& guest = connect();
    replace_server();
    EXPECT_EQ(guest->status().reason, Goodbye::Reason::key_changed);
}

}  // namespace
}  // namespace gobblenet
