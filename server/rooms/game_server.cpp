#include "server/rooms/game_server.hpp"

#include "common/text/player_text.hpp"
#include "common/wire/wire_error.hpp"
#include "server/rooms/request_handler.hpp"

namespace gobblenet::rooms {
namespace {

using Reason = Goodbye::Reason;

constexpr std::chrono::seconds time_to_introduce{20};
constexpr std::chrono::minutes idle_limit_outside{10};
constexpr std::chrono::minutes idle_limit_of_room{30};
constexpr std::chrono::seconds results_time_when_draining{5};

ServerSettings completed(ServerSettings settings) {
    settings.endpoint.simulation_version = simulation_version;
    return settings;
}

}  // namespace

class GameServer::Parts : public ServerEvents {
public:
    Parts(ServerSettings given, const Identity& identity, DatagramSink& sink, Services outside)
        : settings(completed(std::move(given))),
          services(std::move(outside)),
          endpoint(identity, settings.endpoint, *this, sink) {}

    std::optional<Goodbye> refusal(const Peer& peer, Time /*now*/) override {
        if (is_banned(peer)) return goodbye_for(Reason::banned);
        if (settings.private_only && !peer.address.ip.is_private()) return goodbye_for(Reason::private_only);
        if (settings.private_only && std::ranges::count(settings.proxies, peer.address.ip) > 0) {
            return Goodbye{Reason::private_only,
                           "This server admits only its own network, and cannot tell where you are because you come "
                           "through its gateway or a proxy. Ask its operator."};
        }
        if (services.access && peer.key != settings.host_key) {
            if (auto refusal = services.access->refusal(peer)) return refusal;
        }
        if (scheduler.is_draining() && !directory.has_seat({peer.key, peer.slot})) return goodbye_for(Reason::draining);
        return std::nullopt;
    }

    void connected(ConnectionId id, const Peer& peer, Time now) override {
        if (clients.size() <= id) clients.resize(id + 1);
        Client& client = *(clients[id] = std::make_shared<Client>());
        client.connection = id;
        client.player = {peer.key, peer.slot};
        client.last_request = now;
        requests.greet(client);
        messenger.log("Client " + std::to_string(id) + " connected from " + peer.address.to_string());
    }

    void message(ConnectionId id, std::string_view bytes, Time now) override {
        try {
            requests.receive(clients[id], bytes, now);
        } catch (const WireError& error) {
            const std::string cause = error.what();
            close(*clients[id], {Reason::protocol_error, "The server could not accept a message: " + cause + "."}, now);
        }
    }

    void payload(ConnectionId id, std::string_view bytes, Time now) override {
        const Client& client = *clients[id];
        if (Member* member = client.member()) client.room()->receive_input(*member, bytes, now);
    }

    void disconnected(ConnectionId id, const Goodbye& goodbye, Time now) override {
        forget(*clients[id], goodbye.reason, now);
    }

    void refused(const Address& address, const Goodbye& goodbye) override {
        messenger.log("Refused " + address.to_string() + ": " + name_of(goodbye.reason));
    }

    std::optional<ServerInfo> describe(const Address& asker) override {
        if (settings.private_only && !asker.ip.is_private()) return std::nullopt;
        ServerCounts counts;
        directory.count(counts);
        ServerInfo info;
        info.name = settings.name;
        info.mode = mode_names[static_cast<int>(directory.main_mode())];
        info.players = counts.players;
        info.spectators = counts.spectators;
        info.rooms = counts.rooms;
        return info;
    }

    bool is_banned(const Peer& peer) const {
        return bans.keys.contains(peer.key) || bans.origins.contains(peer.address.ip.origin());
    }

    void close(Client& client, const Goodbye& goodbye, Time now) {
        endpoint.close(client.connection, goodbye, now);
        forget(client, goodbye.reason, now);
    }

    // Looks at a few clients on each tick, and so at all of them about once a second.
    void sweep(Time now) {
        for (std::size_t left = (clients.size() + ticks_per_second - 1) / ticks_per_second; left > 0; --left) {
            swept_ = (swept_ + 1) % clients.size();
            if (!clients[swept_]) continue;
            if (const auto goodbye = reason_to_close(*clients[swept_], now)) close(*clients[swept_], *goodbye, now);
        }
    }

    ServerSettings settings;
    Services services;
    ServerEndpoint endpoint;
    Messenger messenger{endpoint, services};
    MatchScheduler scheduler{settings};
    std::vector<std::shared_ptr<Client>> clients;  // By connection id, with gaps.
    Directory directory{settings, services, scheduler, messenger};
    RequestHandler requests{settings, services, messenger, directory};
    Bans bans;
    bool storage_ok = true;

private:
    void forget(Client& client, Reason reason, Time now) {
        messenger.log("Client " + std::to_string(client.connection) + " disconnected: " + name_of(reason));
        if (Member* member = client.member()) {
            const bool may_return =
                reason == Reason::timed_out || reason == Reason::replaced || reason == Reason::too_slow;
            may_return ? client.room()->lose_connection(*member, now) : client.room()->remove(*member, now);
        }
        clients[client.connection].reset();
    }

    std::optional<Goodbye> reason_to_close(const Client& client, Time now) const {
        const Room* room = client.room();
        if (client.names.empty()) {
            if (now - client.last_request < time_to_introduce) return std::nullopt;
            return Goodbye{Reason::protocol_error, "The client did not introduce itself."};
        }
        if (scheduler.is_draining() &&
            (!room || room->cycle().has_been_without_match(results_time_when_draining, now))) {
            return Goodbye{Reason::draining, "The server is closing."};
        }
        const bool is_idle =
            room ? now - room->last_active() >= idle_limit_of_room : now - client.last_request >= idle_limit_outside;
        // A solo game on this computer may stay paused for as long as its player likes.
        if (!is_idle || endpoint.peer(client.connection).address.ip.is_loopback()) return std::nullopt;
        return Goodbye{Reason::idle, room ? "The room closed after 30 minutes in which nothing happened."
                                          : "You were disconnected after 10 idle minutes outside any room."};
    }

    std::size_t swept_ = 0;
};

GameServer::GameServer(ServerSettings settings, const Identity& identity, DatagramSink& sink, Services services)
    : parts_(std::make_unique<Parts>(std::move(settings), identity, sink, std::move(services))) {}

GameServer::~GameServer() = default;

void GameServer::receive(const Datagram& datagram, Time now) {
    parts_->endpoint.receive(datagram, now);
}

void GameServer::tick(Time now) {
    parts_->scheduler.timetable().advance();
    parts_->sweep(now);
    parts_->directory.tick(now);
    parts_->endpoint.flush(now);
}

bool GameServer::next_tick_can_wait() const {
    return parts_->directory.next_snapshot() > parts_->scheduler.timetable().tick() + 1;
}

bool GameServer::is_idle() const {
    return parts_->endpoint.is_idle() && parts_->directory.empty();
}

void GameServer::shut_down(Time now) {
    parts_->scheduler.set_draining(true);
    for (const auto& client : parts_->clients) {
        if (client) parts_->endpoint.close(client->connection, goodbye_for(Reason::shutting_down), now);
    }
    parts_->directory.close_all(now);
    for (auto& client : parts_->clients) client.reset();
}

ServerCounts GameServer::counts() const {
    ServerCounts counts{.clients = parts_->endpoint.client_count(),
                        .bots = parts_->scheduler.bots(),
                        .matches_finished = parts_->scheduler.matches_finished(),
                        .room_refusals = parts_->requests.joins_refused()};
    parts_->directory.count(counts);
    return counts;
}

std::vector<RoomSummary> GameServer::rooms() const {
    return parts_->directory.summaries();
}

std::vector<ClientStatus> GameServer::clients() const {
    std::vector<ClientStatus> list;
    for (const auto& client : parts_->clients) {
        if (!client) continue;
        ClientStatus& status = list.emplace_back();
        status.id = client->connection;
        status.peer = parts_->endpoint.peer(client->connection);
        status.names = client->names;
        status.round_trip = parts_->endpoint.stats(client->connection).round_trip;
        if (const Member* member = client->member()) {
            std::ranges::transform(member->people(), status.names.begin(), &Person::name);
            status.room = client->room()->name();
            status.seated = member->is_seated();
        }
    }
    return list;
}

const EndpointCounters& GameServer::counters() const {
    return parts_->endpoint.counters();
}

void GameServer::kick(ConnectionId id, Time now) {
    if (id >= parts_->clients.size() || !parts_->clients[id]) return;
    Client& client = *parts_->clients[id];
    if (client.room()) client.room()->bar(client.player.key, now);
    parts_->close(client, goodbye_for(Reason::kicked), now);
}

int GameServer::set_bans(Bans bans, Time now) {
    parts_->bans = std::move(bans);
    int removed = 0;
    for (const auto& client : parts_->clients) {
        if (!client || !parts_->is_banned(parts_->endpoint.peer(client->connection))) continue;
        parts_->close(*client, goodbye_for(Reason::banned), now);
        ++removed;
    }
    return removed;
}

int GameServer::enforce_access(Time now) {
    int removed = 0;
    for (const auto& client : parts_->clients) {
        if (!client || !parts_->services.access) continue;
        if (const auto ban = parts_->services.access->ban_on(parts_->endpoint.peer(client->connection))) {
            parts_->close(*client, *ban, now);
            ++removed;
        }
    }
    return removed;
}

void GameServer::set_storage_ok(bool is_ok) {
    parts_->storage_ok = is_ok;
}

bool GameServer::say(std::string_view text) {
    if (text.empty() || !is_plain_text(text, max_chat_length)) return false;
    const std::string message = chat_message({.channel = Channel::server, .name = "Server", .text = std::string(text)});
    for (const auto& client : parts_->clients) {
        if (client) parts_->endpoint.send_message(client->connection, message);
    }
    return true;
}

void GameServer::set_draining(bool draining) {
    parts_->scheduler.set_draining(draining);
}

void GameServer::set_mazes(MazeCatalogue mazes, std::vector<std::string> rotation) {
    parts_->settings.mazes = std::move(mazes);
    parts_->settings.maze_rotation = std::move(rotation);
    parts_->directory.review_mazes();
    parts_->requests.renew_welcome();
    for (const auto& client : parts_->clients) {
        if (client) parts_->requests.greet(*client);
    }
}

void GameServer::set_private_only(bool private_only) {
    parts_->settings.private_only = private_only;
}

}  // namespace gobblenet::rooms
