// Neither end takes the other's word for anything.
#include <algorithm>
#include <span>

#include "common/lobby/lobby_wire.hpp"
#include "proto/snapshot.pb.h"
#include "tests/net/room_fixture.hpp"
#include "tests/support/bare_clients.hpp"
#include "tests/support/bare_server.hpp"
#include "tests/support/state_watcher.hpp"

namespace gobblenet {
namespace {

template <typename Filler>
void ask(BareClient& client, Filler fill) {
    pb::ClientMessage message;
    fill(message);
    client.endpoint.send_message(message.SerializeAsString());
}

BareClient& enter(BareClients& wire, int number, Wish wish) {
    BareClient& client = wire.connect(number);
    ask(client, [](auto& message) { message.mutable_introduce()->add_names("Mallory"); });
    ask(client, [&](auto& message) { message.mutable_join()->set_wish(static_cast<pb::Wish>(wish)); });
    wire.run(2);
    return client;
}

std::string notices_to(const BareClient& client) {
    std::string all;
    for (const std::string& bytes : client.messages) {
        pb::ServerMessage message;
        EXPECT_TRUE(message.ParseFromString(bytes));
        all += message.notice().text();
    }
    return all;
}

// An owner and a second runner who hold no key, and a spectator. `meddle` runs before each tick.
std::vector<State> play_with(const std::function<void(BareClient& runner, BareClient& spectator, Time now)>& meddle) {
    std::vector<State> states;
    rooms::ServerSettings settings;
    settings.seed = 1;
    BareClients wire(settings, watch_states([&](int, const match::Match& match) { states.push_back(match.state()); }));
    BareClient& owner = enter(wire, 1, Wish::runner);
    BareClient& runner = enter(wire, 2, Wish::runner);
    BareClient& spectator = enter(wire, 3, Wish::spectator);
    ask(owner, [](auto& message) { message.mutable_start(); });
    for (int tick = 0; tick < 500; ++tick) {
        meddle(runner, spectator, wire.now());
        wire.run(1);
    }
    return states;
}

// The next change of joystick, with any tick and age.
std::string wild_input(const BareClient& client, Random& random, std::uint32_t number, int player,
                       Direction direction) {
    pb::Input input;
    for (const std::string& bytes : client.messages) {
        pb::ServerMessage message;
        if (message.ParseFromString(bytes) && message.match().has_start())
            input.set_match(message.match().start().id());
    }
    input.set_acknowledged(static_cast<std::uint32_t>(random.next()));
    input.set_tick(static_cast<std::uint32_t>(random.next() >> random.below(64)));
    input.set_first_change(number);
    pb::Input::Change& change = *input.add_changes();
    change.set_age(static_cast<std::uint32_t>(random.next() >> random.below(64)));
    change.set_player(player);
    change.set_direction(static_cast<pb::Direction>(direction));
    return input.SerializeAsString();
}

TEST(Distrust, NothingButItsOwnJoystickLetsAClientChangeTheMatch) {
    const std::vector<State> honest = play_with([](BareClient&, BareClient&, Time) {});
    Random random = Random::seeded(3);
    std::uint32_t tick = 0;
    const std::vector<State> meddled = play_with([&](BareClient& runner, BareClient& spectator, Time now) {
        if (++tick < 10) return;
        runner.endpoint.send_payload(wild_input(runner, random, tick - 10, 1, Direction::up), now);
        runner.endpoint.send_payload(wild_input(runner, random, tick - 10, 2 + random.below(16), Direction::up), now);
        spectator.endpoint.send_payload(wild_input(runner, random, tick - 10, random.below(2), Direction::right), now);
        BareClient& sender = tick % 2 == 0 ? runner : spectator;
        if (tick % 11 == 0) ask(sender, [](auto& message) { message.mutable_stop(); });
        if (tick % 13 == 0) ask(sender, [](auto& message) { message.set_pause(true); });
        if (tick % 17 == 0) ask(sender, [](auto& message) { message.set_kick(1); });
        if (tick % 19 == 0) ask(sender, [](auto& message) { message.set_vote(true); });
        if (tick % 23 == 0) ask(sender, [](auto& message) { *message.mutable_configure() = encode_options({}); });
    });
    // The last ticks may or may not have been run yet.
    const std::size_t both = std::min(honest.size(), meddled.size());
    ASSERT_GT(both, 490);
    EXPECT_TRUE(std::ranges::equal(std::span(honest).first(both), std::span(meddled).first(both)));
}

TEST(Distrust, WildInputsDoNoMoreThanOneJoystickPositionATick) {
    Random random = Random::seeded(4);
    std::uint32_t calls = 0;
    std::uint32_t changes = 0;
    const std::vector<State> states = play_with([&](BareClient& runner, BareClient&, Time now) {
        if (++calls < 10) return;
        for (int burst = 0; burst < 5; ++burst) {
            runner.endpoint.send_payload(wild_input(runner, random, changes++, 0, all_directions[random.below(4)]),
                                         now);
        }
    });
    const Rules rules = make_rules({});
    const auto maze = MazeCatalogue().find(rules.default_maze);
    int turns = 0;
    for (std::size_t tick = 1; tick < states.size(); ++tick) {
        Inputs inputs;
        inputs.joysticks[1] = states[tick].actors[1].joystick;
        turns += inputs.joysticks[1] != states[tick - 1].actors[1].joystick ? 1 : 0;
        State expected = states[tick - 1];
        step(expected, *maze, rules, inputs);
        ASSERT_TRUE(states[tick] == expected) << tick;
    }
    EXPECT_GT(turns, 100);
}

TEST(Distrust, TheServerChecksTextAndRatesItself) {
    BareClients wire({}, {});
    BareClient& client = enter(wire, 1, Wish::any);
    ask(client, [](auto& message) { message.set_chat("\x1b[2J"); });
    ask(client, [](auto& message) { message.mutable_introduce()->add_names(std::string(17, 'x')); });
    for (int request = 0; request < 100; ++request) ask(client, [](auto& message) { message.mutable_list_rooms(); });
    wire.run(5);
    EXPECT_THAT(notices_to(client), HasSubstr("at most 200 characters"));
    EXPECT_THAT(notices_to(client), HasSubstr("at most 16 characters"));
    EXPECT_THAT(notices_to(client), HasSubstr("Too many requests"));
    EXPECT_FALSE(client.goodbye);
}

TEST(Distrust, TextThatIsNotUtf8IsRefusedAndPrintsNothing) {
    BareClients wire({}, {});
    BareClient& client = enter(wire, 1, Wish::any);
    testing::internal::CaptureStderr();
    ask(client, [](auto& message) { message.set_chat("caf\xE9"); });
    ask(client, [](auto& message) { message.set_name_result("caf\xE9"); });
    ask(client, [](auto& message) { message.mutable_introduce()->add_names("caf\xE9"); });
    ask(client, [](auto& message) { message.mutable_join()->set_room("caf\xE9"); });
    wire.run(5);
    ask(client, [](auto& message) { *message.mutable_configure() = encode_options({.game = {}, .maze = "caf\xE9"}); });
    wire.run(5);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    for (const char* what : {"A chat line can", "A name can", "A room's name can"}) {
        EXPECT_THAT(notices_to(client), HasSubstr(what));
    }
    EXPECT_THAT(client.goodbye.value().text, HasSubstr("maze name"));
}

TEST(Distrust, AClientThatBreaksTheProtocolIsDisconnected) {
    BareClients wire({}, {});
    BareClient& garbled = enter(wire, 1, Wish::any);
    BareClient& out_of_range = enter(wire, 2, Wish::any);
    BareClient& hasty = wire.connect(3);
    BareClient& mute = wire.connect(4);
    garbled.endpoint.send_message("\xff\xff");
    ask(out_of_range, [](auto& message) { message.mutable_colour()->set_colour(16); });
    ask(hasty, [](auto& message) { message.mutable_join(); });
    wire.run(25 * ticks_per_second);
    for (const BareClient* client : {&garbled, &out_of_range, &hasty, &mute}) {
        EXPECT_EQ(client->goodbye.value().reason, Goodbye::Reason::protocol_error);
    }
    EXPECT_EQ(wire.server().counts().rooms, 0);
}

TEST(Distrust, TheClientShowsNothingThatItHasNotChecked) {
    const std::vector<std::function<void(pb::RoomState&)>> faults{
        [](pb::RoomState& room) { room.set_name("\x1b[2J"); },
        [](pb::RoomState& room) { room.clear_own(); },
        [](pb::RoomState& room) { room.mutable_own(0)->set_seat(16); },
        [](pb::RoomState& room) { room.mutable_own(0)->set_colour(16); },
        [](pb::RoomState& room) { room.mutable_own(0)->set_name(std::string(17, 'x')); },
        [](pb::RoomState& room) { room.add_players(); },
        [](pb::RoomState& room) { room.set_phase(static_cast<pb::RoomPhase>(3)); },
        [](pb::RoomState& room) { room.mutable_options()->mutable_game()->set_target_score(1); }};
    for (const auto& spoil : faults) {
        BareServer server(VirtualNetwork::player(1));
        RoomInfo room;
        room.name = "Den";
        room.own.emplace_back();
        pb::ServerMessage message;
        *message.mutable_room() = encode_room(room, server.now());
        server.send_message(message.SerializeAsString());
        spoil(*message.mutable_room());
        server.send_message(message.SerializeAsString());
        server.pass(20ms);
        EXPECT_EQ(server.session().status().reason, Goodbye::Reason::protocol_error);
        EXPECT_EQ(server.session().room().value().name, "Den");
    }

    BareServer server(VirtualNetwork::player(1));
    server.close({Goodbye::Reason::kicked, "\x1b]0;owned\a"});
    server.pass(20ms);
    EXPECT_EQ(server.session().status().text, goodbye_for(Goodbye::Reason::kicked).text);
}

}  // namespace
}  // namespace gobblenet
