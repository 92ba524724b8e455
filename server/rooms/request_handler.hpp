// Reads clients' reliable messages: it answers those about the server, and passes the rest on to their rooms.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "server/rooms/moderator_tools.hpp"

namespace gobblenet::pb {
class ClientMessage;
class Introduce;
class JoinRoom;
}  // namespace gobblenet::pb

namespace gobblenet::rooms {

class RequestHandler {
public:
    RequestHandler(const ServerSettings& settings, const Services& services, const Messenger& messenger,
                   Clients& clients, Directory& directory, ModeratorTools& tools);

    void greet(const Client& client) const;
    void renew_welcome();  // After the settings have changed. Everyone is greeted again if it is news.

    // A request that is refused gets a notice. Throws WireError for one that no working client would send.
    void receive(const std::shared_ptr<Client>& client, std::string_view bytes, Time now);

    std::int64_t joins_refused() const { return joins_refused_; }

private:
    bool is_within_rate(Client& client, const pb::ClientMessage& request, Time now) const;
    void handle(const std::shared_ptr<Client>& sender, const pb::ClientMessage& request, Time now);
    void introduce(Client& client, const pb::Introduce& introduction, Time now);
    void join(Client& client, const pb::JoinRoom& request, Time now);
    void list_rooms(const Client& client) const;
    void fetch_leaderboard(const std::shared_ptr<Client>& client, const Board& board) const;

    const ServerSettings& settings_;
    const Services& services_;
    const Messenger& messenger_;
    Clients& clients_;
    Directory& directory_;
    ModeratorTools& tools_;
    std::string welcome_;
    std::string moderators_welcome_;
    std::int64_t joins_refused_ = 0;
};

}  // namespace gobblenet::rooms
