// Opens rooms full of hard bots on the server at loopback's default port, as an owner would, and keeps them open.
#include <algorithm>
#include <iostream>
#include <list>
#include <string>
#include <thread>

#include "client/link/network_thread.hpp"

int main(int argc, char** argv) try {
    using namespace gobblenet;
    if (argc != 3) throw std::invalid_argument("usage: bot-rooms ROOMS SECONDS");
    const int rooms = std::clamp(std::stoi(argv[1]), 1, 256);
    const std::chrono::seconds length(std::clamp(std::stoi(argv[2]), 1, 600));

    JoinRequest join;
    join.policy = JoinPolicy::open_only;
    join.ready = true;
    join.options = RoomOptions{.game = {.mode = Mode::royale}, .maze = {}, .bots = max_seats, .bot_skill = Skill::hard};
    std::list<link::NetworkThread> owners;
    for (int room = 0; room < rooms; ++room) {
        owners.emplace_back(HostAndPort{"127.0.0.1"},
                            session::SessionSettings{.identity = Identity::generate(), .join = join});
    }
    std::this_thread::sleep_for(length);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "bot-rooms: " << error.what() << '\n';
    return 1;
}
