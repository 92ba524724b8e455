// A Session against a server that sends what it likes. Protobuf messages merge when joined, so the script's bytes go on
// the end of a real match's messages and updates, where they can change any field. The session must still give frames.
#include <cstdlib>
#include <utility>

#include "common/lobby/lobby_wire.hpp"
#include "common/maze/builtin.hpp"
#include "server/match/match.hpp"
#include "tests/fuzz/fuzz_script.hpp"
#include "tests/support/bare_server.hpp"
#include "tests/support/lossy_link.hpp"

namespace gobblenet {
namespace {

match::MatchPlan any_plan(int bits) {
    match::MatchPlan plan;
    plan.settings.rule_set = static_cast<RuleSet>(bits & 3);
    plan.settings.mode = static_cast<Mode>((bits >> 2) % 3);
    plan.maze = builtin_maze(make_rules(plan.settings).default_maze);
    plan.snapshot_rate = ticks_per_second;
    plan.lineup.players = {0b1'0011};
    return plan;
}

pb::ServerMessage any_news(int kind, Time now) {
    pb::ServerMessage message;
    RoomInfo room;
    room.phase = RoomPhase::playing;
    room.own.emplace_back();
    room.vote.emplace();
    Results results;
    results.standings.emplace_back();
    if (kind == 0) *message.mutable_room() = encode_room(room, now);
    if (kind == 1) *message.mutable_results() = encode_results(results);
    if (kind == 2) *message.mutable_welcome() = encode_welcome({});
    if (kind == 3) *message.mutable_rooms() = encode_room_list({{RoomSummary{}}, 1});
    if (kind == 4) *message.mutable_leaderboard() = encode_leaderboard({{}, {LeaderboardRow{}}, LeaderboardRow{}});
    if (kind == 5) *message.mutable_chat() = encode_chat({});
    if (kind == 6) *message.mutable_notice() = encode_notice({NoticeKind::no_such_room, {}});
    if (kind == 7) *message.mutable_cup() = encode_cup({3, 1, {CupEntry{}}, {GameOffer{{}, "duel", 1, "#"}}});
    return message;
}

class SessionTrial : private match::MatchOutbox {
public:
    explicit SessionTrial(FuzzScript script) : script_(script), match_(any_plan(script_.byte())) {
        viewer_.set_seats(local_seats(0));
        server_.send_message(any_news(0, server_.now()).SerializeAsString());
    }

    void run() {
        for (int steps = 0; steps < 200 && script_.has_more(); ++steps) {
            const int code = script_.byte();
            act(code & 7, code >> 3);
            server_.pass(std::chrono::milliseconds(17));
            session::Session& session = server_.session();
            const auto frame = session.match().frame(server_.now());
            if (frame && (!frame->maze || !frame->roster)) std::abort();
            if (session.room() && session.room()->own.empty()) std::abort();
        }
    }

private:
    void act(int action, int value) {
        session::Session& session = server_.session();
        if (action == 0) {
            server_.send_message(any_news(value % 8, server_.now()).SerializeAsString().append(script_.text()));
        } else if (action == 1) {
            spoiled_message_ = value % 4;
            message_tail_ = script_.text();
        } else if (action == 2) {
            viewer_.set_seats(local_seats(value % 6 - 1));
        } else if (action == 3) {
            server_.pass(std::chrono::milliseconds(value * value * 12));
        } else if (action == 4) {
            session.steer(value & 1, static_cast<Direction>(value % 5), server_.now());
            session.wake(server_.now());
            if (value == 31) session.leave_room();
        } else {
            if (action != 5) update_tail_ = script_.text();
            for (int tick = action == 5 ? value * 6 : 0; tick >= 0; --tick) match_.tick();
            if (value % 2 == 1) ask_for_advances();
            match_.send(viewer_, *this);
        }
    }

    void ask_for_advances() {
        const auto input = server_.session().match().poll_input(server_.now() + std::chrono::seconds(1));
        if (input) match_.receive_input(viewer_, *input);
    }

    void send_reliable(const pb::MatchMessage& content) override {
        pb::MatchMessage spoiled = content;
        if (spoiled_message_-- == 0 && !spoiled.MergeFromString(std::string(message_tail_))) spoiled = content;
        pb::ServerMessage message;
        *message.mutable_match() = spoiled;
        server_.send_message(message.SerializeAsString());
    }

    void send_update(std::string_view payload) override {
        const std::string bytes = std::string(payload).append(std::exchange(update_tail_, {}));
        server_.send_payload(std::string_view(bytes).substr(0, max_payload_size));
    }

    static session::SessionSettings visitor() {
        static const Identity identity = test_identity(1);
        return {.identity = identity, .join = JoinRequest{}};
    }

    FuzzScript script_;
    match::Match match_;
    match::Viewer viewer_;
    BareServer server_{visitor()};
    int spoiled_message_ = -1;
    std::string_view message_tail_;
    std::string_view update_tail_;
};

}  // namespace
}  // namespace gobblenet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    gobblenet::SessionTrial({data, size}).run();
    return 0;
}
