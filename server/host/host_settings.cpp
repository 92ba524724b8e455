#include "server/host/host_settings.hpp"

#include <set>
#include <utility>

namespace gobblenet::host {

rooms::ServerSettings game_settings_for(const HostSettings& settings, const std::filesystem::path& maze_folder,
                                        RoomPasswords& passwords, const RefusalSink& refused) {
    rooms::ServerSettings game = settings.server;
    for (const std::string& refusal : game.mazes.add_folder(maze_folder)) refused(refusal);
    if (!settings.maze.empty()) game.maze_rotation = game.mazes.resolve(settings.maze);
    std::set<std::string> in_use;
    for (const StandingRoomSettings& written : settings.standing_rooms) in_use.insert(written.password);
    passwords.prepare(in_use);
    for (const StandingRoomSettings& written : settings.standing_rooms) {
        rooms::StandingRoom room{written.name, passwords.proof_of(written.password), written.options, {}};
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

}  // namespace gobblenet::host
