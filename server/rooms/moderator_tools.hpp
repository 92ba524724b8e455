// Kicks, mutes and bans, for the operator and for moderators in the game.
#pragma once

#include <string_view>

#include "server/rooms/clients.hpp"
#include "server/rooms/directory.hpp"

namespace gobblenet::rooms {

class ModeratorTools {
public:
    ModeratorTools(const ServerSettings& settings, const Services& services, const Messenger& messenger,
                   Clients& clients, Directory& directory)
        : settings_(settings), services_(services), messenger_(messenger), clients_(clients), directory_(directory) {}

    void kick(Client& client, std::string_view reason, Time now);
    int enforce_bans(Time now);  // Gives how many clients that disconnected.
    bool is_moderator(const PublicKey& key) const {
        return services_.access != nullptr && services_.access->is_moderator(key);
    }

    // These two throw a Denial.
    void check_not_muted(const Client& client) const;
    void handle(const Client& moderator, const Moderation& request, Time now);

private:
    RecentVisitor find_target(ProfileId profile) const;

    const ServerSettings& settings_;
    const Services& services_;
    const Messenger& messenger_;
    Clients& clients_;
    Directory& directory_;
};

}  // namespace gobblenet::rooms
