#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/lobby/lobby.hpp"
#include "common/socket/udp_socket.hpp"
#include "server/host/room_passwords.hpp"
#include "server/rooms/server_settings.hpp"
#include "server/web/web_settings.hpp"

namespace gobblenet::host {

// A room that is always open, as the operator wrote it.
struct StandingRoomSettings {
    std::string name;
    std::string password;
    std::vector<std::string> mazes;  // Each as --maze takes it.
    RoomOptions options;

    bool operator==(const StandingRoomSettings&) const = default;
};

struct HostSettings {
    rooms::ServerSettings server;
    std::filesystem::path data_dir;
    std::string maze{};  // A name, a file or a folder, as --maze takes it.
    std::vector<StandingRoomSettings> standing_rooms{};
    bool allow_list = false;
    bool needs_its_key = false;  // It will not start under a new key if the folder's cannot be read.
    std::int64_t replay_bytes = std::int64_t{256} << 20;

    std::optional<Ip> bind{};
    std::uint16_t port = default_port;  // 0 takes any that is free.
    int spare_ports = 0;                // How many after it to try if it is in use.
    SocketCalls socket_calls = SocketCalls::fastest;
    web::WebSettings web{};
};

using RefusalSink = std::function<void(const std::string& line)>;

// Does what takes too long for a tick: reads the mazes, and hashes the rooms' passwords. The sink gets a line for each
// maze file that is refused. Throws MazeError if a maze that the settings name cannot be had.
rooms::ServerSettings game_settings_for(const HostSettings& settings, const std::filesystem::path& maze_folder,
                                        RoomPasswords& passwords, const RefusalSink& refused);

}  // namespace gobblenet::host
