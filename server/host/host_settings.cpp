#include "server/host/host_settings.hpp"

#include <utility>

namespace gobblenet::host {

rooms::ServerSettings game_settings_for(const HostSettings& settings, const std::filesystem::path& maze_folder,
                                        const PublicKey& server_key, const RefusalSink& refused) {
    rooms::ServerSettings game = settings.server;
    for (const std::string& refusal : game.mazes.add_folder(maze_folder)) refused(refusal);
    if (!settings.maze.empty()) game.maze_rotation = game.mazes.resolve(settings.maze);
    for (const StandingRoomSettings& written : settings.standing_rooms) {
        rooms::StandingRoom room{written.name, proof_if_any(written.password, server_key), written.options, {}};
        for (const std::string& choice : written.mazes) {
            for (std::string& name : game.mazes.resolve(choice)) room.maze_rotation.push_back(std::move(name));
        }
        game.standing_rooms.push_back(std::move(room));
    }
    if (const auto names = game.mazes.names(); names.size() > max_listed_mazes) {
        refused("room owners are shown " + std::to_string(max_listed_mazes) + " mazes, so none from '" +
                names[max_listed_mazes] + "' on; remove some from " + maze_folder.string());
    }
    return game;
}

std::optional<PasswordProof> proof_if_any(const std::string& password, const PublicKey& server_key) {
    if (password.empty()) return std::nullopt;
    return prove_password(password, server_key);
}

}  // namespace gobblenet::host
