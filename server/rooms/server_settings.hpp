#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/rules.hpp"
#include "common/lobby/lobby.hpp"
#include "common/maze/catalogue.hpp"
#include "common/net/server_endpoint.hpp"

namespace gobblenet::rooms {

// A room that the operator has set up. It is listed when empty, and no visitor owns it.
struct StandingRoom {
    std::string name;
    std::optional<PasswordProof> password{};
    RoomOptions options{};                     // Its maze is empty.
    std::vector<std::string> maze_rotation{};  // As in ServerSettings, whose own it plays if this is empty.
};

struct ServerSettings {
    std::string name = "Gobblenet";       // Plain text of at most max_server_name_length characters.
    EndpointSettings endpoint{};          // GameServer fills in the simulation version.
    bool private_only = false;            // Admits only Services::is_own_network.
    std::vector<Ip> proxies{};            // Anyone may be behind these, so they do not count as private.
    std::optional<PublicKey> host_key{};  // Of the player whose computer this is, who owns any room that they are in.

    std::string motd{};        // The message of the day: plain text of at most max_chat_length characters.
    bool serves_page = false;  // These two are as in Welcome. The host fills them in.
    std::string page_link{};
    std::vector<StandingRoom> standing_rooms{};

    GameSettings game{};  // For new rooms.
    int cup_length = 0;   // Likewise.
    MazeCatalogue mazes{};
    // From MazeCatalogue::resolve. A room on the default maze plays these in turn; with none, the rule set's own.
    std::vector<std::string> maze_rotation{};
    std::optional<std::uint64_t> seed{};  // Each room's first match has this seed, its next the one after, and so on.

    int max_rooms = 256;
    int max_rooms_per_address = 4;  // Loopback has no such limit.
    int max_bots = 256;             // In all running matches together.
    int snapshot_rate = 30;
};

}  // namespace gobblenet::rooms
