#include "server/rooms/clients.hpp"

namespace gobblenet::rooms {
namespace {

constexpr std::size_t recent_visitors_kept = 256;

}  // namespace

Client& Clients::add(ConnectionId id, const Peer& peer, Time now) {
    if (by_id_.size() <= id) by_id_.resize(id + 1);
    Client& client = *(by_id_[id] = std::make_shared<Client>());
    client.connection = id;
    client.player = {peer.key, peer.slot};
    client.address = peer.address;
    client.last_request = now;
    messenger_.log("Client " + std::to_string(id) + " connected from " + peer.address.to_string());
    return client;
}

void Clients::close(Client& client, const Goodbye& goodbye, Time now) {
    client.address = peer(client).address;
    messenger_.endpoint().close(client.connection, goodbye, now);
    forget(client, goodbye.reason, now);
}

void Clients::forget(Client& client, Goodbye::Reason reason, Time now) {
    using enum Goodbye::Reason;
    messenger_.log("Client " + std::to_string(client.connection) + " disconnected: " + name_of(reason));
    remember(client, now);
    if (Room* room = client.room()) {
        if (reason == banned) room->cycle().disqualify(client.player.key);
        const bool may_return = reason == timed_out || reason == replaced || reason == too_slow;
        may_return ? room->lose_connection(*client.member(), now) : room->remove(*client.member(), now);
    }
    by_id_[client.connection].reset();
}

void Clients::remember(const Client& client, Time now) {
    if (client.names.empty()) return;
    RecentVisitor visitor{{client.player.key, client.player.slot, client.address}, shown_names(client), now};
    std::erase_if(recent_, [&](const RecentVisitor& known) {
        return known.peer.key == visitor.peer.key && known.names == visitor.names;
    });
    if (recent_.size() == recent_visitors_kept) recent_.pop_back();
    recent_.push_front(std::move(visitor));
}

std::vector<std::string> shown_names(const Client& client) {
    std::vector<std::string> names = client.names;
    if (const Member* member = client.member()) std::ranges::transform(member->people(), names.begin(), &Person::name);
    return names;
}

}  // namespace gobblenet::rooms
