// A crowd on loopback that joins, leaves, stalls, crashes and comes back, over UDP and WebSockets, in rooms of every
// mode and rule set. It prints KEY|POINTS for each score that is shown as saved.
#include <iostream>
#include <memory>
#include <thread>
#include <utility>
#include <variant>
#include <vector>

#include "client/headless/autopilot.hpp"
#include "client/headless/web_socket_client.hpp"
#include "client/link/udp_client.hpp"
#include "common/game/step.hpp"
#include "common/socket/this_machine.hpp"
#include "tests/support/lossy_relay.hpp"

namespace gobblenet {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr int people_per_room = 10;
constexpr Duration longest_silence = 60s;  // Results and the wait for a rematch are shorter.

struct Line {
    template <class Client, class... Arguments>
    explicit Line(std::in_place_type_t<Client> kind, Arguments&&... arguments)
        : client(kind, std::forward<Arguments>(arguments)...) {}

    session::Session& session() {
        return std::visit([](auto& one) -> session::Session& { return one.session(); }, client);
    }

    void pump(Time now) {
        std::visit([now](auto& one) { one.pump(now); }, client);
    }

    std::variant<link::UdpClient, headless::WebSocketClient> client;
};

struct Visitor {
    int key = 0;
    int room = 0;
    int place = 0;  // Among the people of that room.
    std::unique_ptr<Line> line{};
    std::optional<headless::Autopilot> pilot{};
    Time next_change{};
    Time last_progress{};
    Time stalled_until{};
    Tick last_tick = 0;
    int last_saved_match = 0;
};

class Crowd {
public:
    Crowd(int count, const Address& relay) : relay_(look_up({"127.0.0.1", relay.port})), next_key_(count) {
        for (int number = 0; number < count; ++number) {
            visitors_.push_back({.key = number,
                                 .room = number / people_per_room,
                                 .place = number % people_per_room,
                                 .next_change = Clock::now() + number * 5ms});
        }
    }

    void run_for(std::chrono::seconds length) {
        const Time end = Clock::now() + length;
        for (Time now = Clock::now(); now < end; now = Clock::now()) {
            poller_.poll();
            for (Visitor& visitor : visitors_) attend(visitor, Clock::now());
            std::this_thread::sleep_until(now + 33ms);
        }
        for (Visitor& visitor : visitors_) {
            if (visitor.line) visitor.line->session().close(Clock::now());
        }
        poller_.poll();
    }

    // Returns whether all went well.
    bool report() const {
        std::cerr << visits_ << " visits, " << stalls_ << " stalls, " << crashes_ << " crashes, " << faults_
                  << " faults\n";
        return faults_ == 0;
    }

private:
    void attend(Visitor& visitor, Time now) {
        if (now >= visitor.next_change) visitor.line ? depart(visitor, now) : arrive(visitor, now);
        if (!visitor.line || is_stalled(visitor, now)) return;
        session::Session& session = visitor.line->session();
        visitor.line->pump(now);
        visitor.pilot->play(session, now);
        note_saved_score(visitor);
        if (ranks_early(visitor) && session.room() && session.room()->is_owner() && random_.below(1'000) == 0) {
            session.stop_match();
        }
        const State* state = session.match().confirmed();
        if (state != nullptr && std::exchange(visitor.last_tick, state->tick) != state->tick)
            visitor.last_progress = now;
        const bool has_seat = session.room() && session.room()->own.front().seat != no_seat;
        if (!has_seat) visitor.last_progress = now;
        if (visitor.pilot->is_finished()) {
            fault(visitor, visitor.pilot->record().failure);
        } else if (session.match().stats().rejected_updates > 0) {
            fault(visitor, "a snapshot was not valid");
        } else if (now - visitor.last_progress > longest_silence) {
            fault(visitor, "its room is stuck");
        }
    }

    // Half of the classic rooms have only runners, whose owner stops the game now and then, so that scores soon come.
    static bool ranks_early(const Visitor& visitor) { return visitor.room % 12 == 1 || visitor.room % 12 == 2; }

    Wish wish_of(const Visitor& visitor) {
        if (!ranks_early(visitor)) return random_.chance(10) ? Wish::ghost : Wish::any;
        return visitor.place < classic_runner_seats ? Wish::runner : Wish::spectator;
    }

    // About once a minute.
    bool is_stalled(Visitor& visitor, Time now) {
        if (now >= visitor.stalled_until && random_.below(2'000) == 0) {
            visitor.stalled_until = now + std::chrono::milliseconds(random_.below(4'000));
            ++stalls_;
        }
        return now < visitor.stalled_until;
    }

    static void note_saved_score(Visitor& visitor) {
        const session::Session& session = visitor.line->session();
        if (!session.room() || !session.results() || session.results()->match == visitor.last_saved_match) return;
        for (const Standing& standing : session.results()->standings) {
            if (standing.person != session.room()->own.front().id || standing.saving != Saving::saved) continue;
            visitor.last_saved_match = session.results()->match;
            std::cout << test_identity(visitor.key).public_key().to_hex() << '|' << standing.own_points << '\n';
        }
    }

    void arrive(Visitor& visitor, Time now) {
        RoomOptions options;
        options.cup_length = visitor.room % 2 == 1 ? 3 : 0;
        options.game = {static_cast<RuleSet>(visitor.room % 4), static_cast<Mode>(visitor.room / 4 % 3)};
        const JoinRequest request{.room = "soak " + std::to_string(visitor.room),
                                  .password = {},
                                  .wish = wish_of(visitor),
                                  .ready = true,
                                  .options = options};
        const session::SessionSettings settings{
            .identity = test_identity(visitor.key), .automated = true, .join = request};
        visitor.line =
            random_.chance(33)
                ? std::make_unique<Line>(std::in_place_type<headless::WebSocketClient>, poller_, server_, settings, now)
                : std::make_unique<Line>(std::in_place_type<link::UdpClient>, poller_, relay_, settings, now);
        visitor.pilot.emplace(Skill::wander, random_.next());
        visitor.last_progress = now;
        visitor.next_change = now + std::chrono::seconds(5 + random_.below(240));
        ++visits_;
    }

    void depart(Visitor& visitor, Time now) {
        if (random_.chance(50)) {
            ++crashes_;
        } else {
            visitor.line->session().close(now);
        }
        visitor.line.reset();
        if (random_.chance(30)) visitor.key = next_key_++;
        visitor.next_change = now + std::chrono::milliseconds(random_.below(15'000));
    }

    void fault(Visitor& visitor, const std::string& what) {
        std::cerr << "Client " << visitor.key << " in room " << visitor.room << ": " << what << '\n';
        visitor.line.reset();
        ++faults_;
    }

    Poller poller_;
    Lookup server_ = look_up({"127.0.0.1", default_port});
    Lookup relay_;
    Random random_;
    std::vector<Visitor> visitors_;
    int next_key_;
    int visits_ = 0;
    int stalls_ = 0;
    int crashes_ = 0;
    int faults_ = 0;
};

}  // namespace
}  // namespace gobblenet

int main(int argc, char** argv) try {
    using namespace gobblenet;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.size() != 2) {
        std::cerr << "Usage: soak-clients COUNT SECONDS\n";
        return 2;
    }
    raise_socket_limit();
    const LossyRelay relay({Ip::v4(127, 0, 0, 1), default_port}, far_link);
    Crowd crowd(std::min(std::stoi(arguments[0]), 1'000), relay.address());
    crowd.run_for(std::chrono::seconds(std::min(std::stoi(arguments[1]), 7'200)));
    return crowd.report() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "soak-clients: " << error.what() << '\n';
    return 1;
}
