// A GameServer against clients that send what they like: lobby messages and inputs, at any pace. Whatever they do,
// the server must send only what a Session accepts, and must be empty once they have all gone.
#include <array>
#include <cstdlib>
#include <utility>

#include "client/session/lobby_state.hpp"
#include "common/lobby/lobby_wire.hpp"
#include "proto/snapshot.pb.h"
#include "server/access/gate.hpp"
#include "tests/fuzz/fuzz_script.hpp"
#include "tests/support/bare_clients.hpp"
#include "tests/support/lossy_link.hpp"

namespace gobblenet {
namespace {

using namespace std::chrono_literals;

constexpr int client_count = 6;

const PublicKey& key_of(int number) {
    static const auto keys = [] {
        std::array<PublicKey, client_count> all;
        for (int index = 0; index < client_count; ++index) all.at(index) = test_identity(index).public_key();
        return all;
    }();
    return keys.at(number % client_count);
}

class LateScores : public rooms::ScoreKeeper {
public:
    void save(rooms::Score /*score*/, Stored done) override {
        pending_.emplace_back([done] { done(rooms::StoredScore{}); });
    }
    void leaderboard(Board board, PublicKey /*asker*/, std::function<void(Leaderboard)> done) override {
        pending_.emplace_back([board, done] { done({board, {}, std::nullopt}); });
    }

    void answer() {
        for (const auto& job : std::exchange(pending_, {})) job();
    }

private:
    std::vector<std::function<void()>> pending_;
};

RoomOptions any_options(FuzzScript& script) {
    const int bits = script.byte();
    RoomOptions options;
    options.game = {static_cast<RuleSet>(bits & 3), static_cast<Mode>(script.byte() % 3), false, (bits & 4) != 0};
    const int more_bits = script.byte();
    options.game.timed = (more_bits & 16) != 0;
    options.game.no_game_over = (more_bits & 32) != 0;
    options.maze = (bits & 8) != 0 ? "duel" : "";
    if (more_bits >= 224) options.maze = "daily-2031-04-05";
    options.bots = more_bits % 16;
    options.ghost_bots = bits >> 6;
    options.bot_skill = Skill::easy;
    options.locked = (bits & 16) != 0;
    options.live_spectators = (bits & 32) != 0;
    options.cup_length = options.bots % 2 == 0 ? 0 : 3;
    return options;
}

// Well-formed requests reach the depths of a room far sooner than raw bytes do.
pb::ClientMessage any_request(FuzzScript& script) {
    pb::ClientMessage message;
    const int kind = script.byte() % 21;
    const int value = script.byte();
    const bool flag = (value & 1) != 0;
    const auto wish = static_cast<Wish>(value >> 1 & 3);
    switch (kind) {
        case 0:
            for (int count = 1 + (value >> 2) % max_local_players; count > 0; --count)
                message.mutable_introduce()->add_names("Sam");
            message.mutable_introduce()->set_automated((value & 2) != 0);
            break;
        case 1:
            *message.mutable_join() = encode_join({std::string(value >> 3 & 1, 'A'),
                                                   {},
                                                   static_cast<JoinPolicy>((value >> 5) % 3),
                                                   wish,
                                                   flag,
                                                   any_options(script),
                                                   (value & 16) != 0 ? std::optional(PasswordProof{}) : std::nullopt,
                                                   value >= 240});
            break;
        case 2:
            message.mutable_wish()->set_player(value & 1);
            message.mutable_wish()->set_wish(static_cast<pb::Wish>(wish));
            break;
        case 3:
            message.mutable_colour()->set_colour(value % colour_count);
            break;
        case 4:
            message.set_ready(flag);
            break;
        case 5:
            message.set_chat("hello");
            break;
        case 6:
            message.set_pause(flag);
            break;
        case 7:
            message.set_kick(value % 16);
            break;
        case 8:
            message.set_vote(flag);
            break;
        case 9:
            message.set_name_result("Kim");
            break;
        case 10:
            *message.mutable_configure() = encode_options(any_options(script));
            break;
        case 11:
            message.mutable_start();
            break;
        case 12:
            message.mutable_stop();
            break;
        case 13:
            message.mutable_leave();
            break;
        case 14:
            *message.mutable_ask_leaderboard() = encode_board({});
            break;
        case 15:
            message.set_next_game(1 + value % games_on_offer);
            break;
        case 16:
            message.set_admit(value % 16);
            break;
        case 17:
            message.mutable_handicap()->set_person(value >> 4);
            message.mutable_handicap()->set_stars(value & 3);
            break;
        case 18:
            message.mutable_bot_skill()->set_seat(value % max_seats);
            break;
        case 19:
            *message.mutable_moderate() = encode_moderation(
                {static_cast<Moderation::Action>(value & 3), profile_of(key_of(value >> 2)), value >> 6});
            break;
        default:
            flag ? message.mutable_list_rooms() : message.mutable_wake();
    }
    return message;
}

class ServerTrial {
public:
    explicit ServerTrial(FuzzScript script)
        : script_(script), wire_(small_server(), {.scores = &scores_, .access = &gate_}) {
        gate_.set_rules_known(true);
    }

    void run() {
        while (script_.has_more() && ticks_left_ > 0) {
            const int code = script_.byte();
            act(code & 15, (code >> 4) % client_count);
        }
        for (const Visitor& visitor : visitors_) {
            if (visitor.client) visitor.client->endpoint.close({}, wire_.now());
        }
        wire_.run(10, 1min);
        scores_.answer();
        if (!wire_.server().is_idle() || wire_.server().counts().bots != 0) std::abort();
    }

private:
    struct Visitor {
        BareClient* client = nullptr;
        session::LobbyState lobby;
        std::uint32_t match = 0;
        std::uint32_t changes = 0;
    };

    static rooms::ServerSettings small_server() {
        static const MazeCatalogue mazes;
        rooms::ServerSettings settings{.endpoint = {}, .game = {}, .mazes = mazes, .maze_rotation = {}, .seed = 1};
        settings.max_rooms = 2;
        settings.max_bots = 18;
        return settings;
    }

    void act(int action, int index) {
        Visitor& visitor = visitors_[index];
        if (!visitor.client || action == 0) connect(index);
        ClientEndpoint& endpoint = visitor.client->endpoint;
        if (action == 1) {
            endpoint.send_message(script_.text());
        } else if (action == 2) {
            endpoint.send_message(any_request(script_).SerializeAsString().append(script_.text()));
        } else if (action == 3) {
            send_input(visitor);
        } else if (action == 4) {
            pass(script_.byte() * 4, tick_length);
        } else if (action == 5) {
            pass(script_.byte() % 64, std::chrono::seconds(script_.byte() % 12));
        } else if (action == 6) {
            operate(visitor, script_.byte());
        } else {
            endpoint.send_message(any_request(script_).SerializeAsString());
        }
        if (action != 15) pass(1, tick_length);
    }

    // Connecting again replaces the old connection, as a restart does.
    void connect(int index) {
        visitors_[index] = {&wire_.connect(index), {}};
        ticks_left_ -= 100;
        pb::ClientMessage message;
        message.mutable_introduce()->add_names("Sam");
        visitors_[index].client->endpoint.send_message(message.SerializeAsString());
        message.mutable_join();
        visitors_[index].client->endpoint.send_message(message.SerializeAsString());
    }

    void send_input(Visitor& visitor) {
        pb::Input input;
        input.set_match(visitor.match);
        input.set_first_change(visitor.changes++);
        input.add_changes()->set_direction(static_cast<pb::Direction>(script_.byte() % 5));
        const std::string bytes = input.SerializeAsString().append(script_.text());
        visitor.client->endpoint.send_payload(std::string_view(bytes).substr(0, max_payload_size), wire_.now());
    }

    void operate(const Visitor& visitor, int code) {
        rooms::GameServer& server = wire_.server();
        const int order = code & 7;
        if (order == 0) server.kick(static_cast<ConnectionId>(code >> 3), wire_.now());
        if (order == 1) server.set_draining((code & 8) != 0);
        if (order == 2) visitor.client->endpoint.close({}, wire_.now());
        if (order == 3) server.say(script_.text());
        if (order == 4 && code > 240) server.shut_down(wire_.now());
        if (order == 5) reload(code >> 3);
        if (std::ssize(server.clients()) != server.counts().clients) std::abort();
        scores_.answer();
    }

    void reload(int bits) {
        rooms::ServerSettings settings = small_server();
        if ((bits & 1) != 0) settings.motd = "Hello";
        if ((bits & 2) != 0) {
            RoomOptions options = any_options(script_);
            options.maze.clear();
            settings.standing_rooms.push_back({"A", std::nullopt, options, {"duel", "retro"}});
        }
        wire_.server().apply(std::move(settings), std::nullopt);
    }

    void pass(int ticks, Duration spacing) {
        wire_.run(ticks, spacing);
        ticks_left_ -= ticks;
        for (Visitor& visitor : visitors_) {
            if (!visitor.client) continue;
            for (const std::string& bytes : std::exchange(visitor.client->messages, {})) {
                pb::ServerMessage message;
                if (!message.ParseFromString(bytes)) std::abort();
                visitor.lobby.apply(message, wire_.now());
                if (!message.match().has_start()) continue;
                visitor.match = message.match().start().id();
                visitor.changes = 0;
            }
        }
    }

    FuzzScript script_;
    LateScores scores_;
    access::RuleIndex rules_{std::vector{access::Rule{{access::RuleKind::moderator, key_of(0)}}}};
    access::Gate gate_{rules_, [this](const access::RuleChange& change) { rules_.apply(change); }, [] { return 1; }};
    BareClients wire_;
    std::array<Visitor, client_count> visitors_;
    int ticks_left_ = 1'500;
};

}  // namespace
}  // namespace gobblenet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    gobblenet::ServerTrial({data, size}).run();
    return 0;
}
