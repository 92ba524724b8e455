// A crowd on loopback that joins, leaves, crashes and comes back, in rooms of every mode and rule set.
#include <iostream>
#include <memory>
#include <thread>
#include <utility>
#include <vector>

#include "client/headless/autopilot.hpp"
#include "client/link/udp_client.hpp"
#include "common/socket/this_machine.hpp"
#include "tests/support/lossy_relay.hpp"

namespace gobblenet {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr int people_per_room = 10;
constexpr Duration longest_silence = 60s;  // Results and the wait for a rematch are shorter.

struct Visitor {
    int key = 0;
    int room = 0;
    std::unique_ptr<link::UdpClient> line{};
    std::optional<headless::Autopilot> pilot{};
    Time next_change{};
    Time last_progress{};
    Tick last_tick = 0;
};

class Crowd {
public:
    Crowd(int count, const Address& server) : server_(look_up({"127.0.0.1", server.port})), next_key_(count) {
        for (int number = 0; number < count; ++number) {
            visitors_.push_back(
                {.key = number, .room = number / people_per_room, .next_change = Clock::now() + number * 5ms});
        }
    }

    void run_for(std::chrono::seconds length) {
        const Time end = Clock::now() + length;
        for (Time now = Clock::now(); now < end; now = Clock::now()) {
            for (Visitor& visitor : visitors_) attend(visitor, Clock::now());
            std::this_thread::sleep_until(now + 33ms);
        }
        for (Visitor& visitor : visitors_) {
            if (visitor.line) visitor.line->session().close(Clock::now());
        }
    }

    // Returns whether all went well.
    bool report() const {
        std::cout << visits_ << " visits, " << crashes_ << " crashes, " << faults_ << " faults\n";
        return faults_ == 0;
    }

private:
    void attend(Visitor& visitor, Time now) {
        if (now >= visitor.next_change) visitor.line ? depart(visitor, now) : arrive(visitor, now);
        if (!visitor.line) return;
        session::Session& session = visitor.line->session();
        visitor.line->pump(now);
        visitor.pilot->play(session, now);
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

    void arrive(Visitor& visitor, Time now) {
        RoomOptions options;
        options.game = {static_cast<RuleSet>(visitor.room % 4), static_cast<Mode>(visitor.room / 4 % 3)};
        const JoinRequest request{.room = "soak " + std::to_string(visitor.room),
                                  .password = {},
                                  .wish = random_.chance(10) ? Wish::ghost : Wish::any,
                                  .ready = true,
                                  .options = options};
        const session::SessionSettings settings{
            .identity = test_identity(visitor.key), .automated = true, .join = request};
        visitor.line = std::make_unique<link::UdpClient>(poller_, server_, settings, now);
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
    Lookup server_;
    Random random_;
    std::vector<Visitor> visitors_;
    int next_key_;
    int visits_ = 0;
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
