// Solo players on loopback who stop their games within the same second. It prints the name of each who is shown
// that their score is saved.
#include <iostream>
#include <list>
#include <thread>
#include <utility>

#include "client/link/udp_client.hpp"

namespace gobblenet {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int player_count = 100;

struct SoloPlayer {
    SoloPlayer(Poller& poller, const Lookup& server, const std::string& own_name, Tick last_tick)
        : name(own_name),
          stop_tick(last_tick),
          line(poller, server,
               {.identity = Identity::generate(),
                .names = {own_name},
                .automated = true,
                .join =
                    JoinRequest{.room = own_name, .password = {}, .wish = Wish::runner, .ready = true, .options = {}}},
               Clock::now()) {}

    // Returns whether there is more to do.
    bool attend() {
        line.pump(Clock::now());
        session::Session& session = line.session();
        const State* state = session.match().confirmed();
        if (state != nullptr && state->tick >= stop_tick && !std::exchange(stopped, true)) session.stop_match();
        const auto& results = session.results();
        if (!results || results->standings.at(0).saving != Saving::saved) return true;
        std::cout << name << '\n' << std::flush;
        return false;
    }

    std::string name;
    Tick stop_tick;
    bool stopped = false;
    link::UdpClient line;
};

void play_and_stop(const std::string& prefix) {
    Poller poller;
    const Lookup server = look_up({"127.0.0.1", default_port});
    std::list<SoloPlayer> players;
    for (int number = 0; number < player_count; ++number) {
        players.emplace_back(poller, server, prefix + std::to_string(number), timing::countdown + 20 + number / 2);
    }
    for (const Time end = Clock::now() + std::chrono::seconds(60); !players.empty() && Clock::now() < end;) {
        players.remove_if([](SoloPlayer& player) { return !player.attend(); });
        std::this_thread::sleep_for(std::chrono::milliseconds(8));
    }
}

}  // namespace
}  // namespace gobblenet

int main(int argc, char** argv) try {
    gobblenet::play_and_stop(argc == 2 ? argv[1] : "P");
    return 0;
} catch (const std::exception& error) {
    std::cerr << "saving-clients: " << error.what() << '\n';
    return 1;
}
