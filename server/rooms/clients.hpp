// The clients that are connected, and the last few that were.
#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "server/rooms/client.hpp"
#include "server/rooms/game_server.hpp"

namespace gobblenet::rooms {

class Clients {
public:
    explicit Clients(const Messenger& messenger) : messenger_(messenger) {}

    Client& add(ConnectionId id, const Peer& peer, Time now);
    void close(Client& client, const Goodbye& goodbye, Time now);
    void forget(Client& client, Goodbye::Reason reason, Time now);  // After its connection has ended.
    void clear() { std::ranges::fill(by_id_, nullptr); }

    // Null for an id that is not in use. All are below id_limit.
    const std::shared_ptr<Client>& at(std::size_t id) const { return by_id_[id]; }
    std::size_t id_limit() const { return by_id_.size(); }
    const Peer& peer(const Client& client) const { return messenger_.endpoint().peer(client.connection); }

    // `visit` may close the client.
    template <typename Visitor>
    void for_each(Visitor visit) const {
        for (const std::shared_ptr<Client>& client : by_id_) {
            if (client) visit(*client);
        }
    }

    // Keeps its present names, so that an operator can still find it by them.
    void remember(const Client& client, Time now);
    const std::deque<RecentVisitor>& recent() const { return recent_; }  // The newest first.

private:
    const Messenger& messenger_;
    std::vector<std::shared_ptr<Client>> by_id_;
    std::deque<RecentVisitor> recent_;
};

std::vector<std::string> shown_names(const Client& client);  // As its room shows them.

}  // namespace gobblenet::rooms
