#include "server/rooms/game_server.hpp"

#include <utility>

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
        if (auto outsider = privacy_refusal(peer.address.ip)) {
            if (services.turned_away) services.turned_away(peer.address);
            return outsider;
        }
        const PlayerKey player{peer.key, peer.slot};
        if (services.access && peer.key != settings.host_key) {
            // Someone who is only moving, or coming back to their seat, is not new.
            auto refusal = services.access->refusal(peer);
            if (refusal && is_inside(player)) refusal = services.access->ban_on(peer);
            if (refusal) return refusal;
        }
        if (scheduler.is_draining() && !directory.has_seat(player)) return goodbye_for(Reason::draining);
        return std::nullopt;
    }

    void connected(ConnectionId id, const Peer& peer, Time now) override {
        Client& client = clients.add(id, peer, now);
        client.moderator = tools.is_moderator(peer.key);
        requests.greet(client);
    }

    void message(ConnectionId id, std::string_view bytes, Time now) override {
        const std::shared_ptr<Client> client = clients.at(id);  // A ban that it asks for may end its own connection.
        try {
            requests.receive(client, bytes, now);
        } catch (const WireError& error) {
            const std::string cause = error.what();
            clients.close(*client, {Reason::protocol_error, "The server could not accept a message: " + cause + "."},
                          now);
        }
    }

    void payload(ConnectionId id, std::string_view bytes, Time now) override {
        const Client& client = *clients.at(id);
        if (Member* member = client.member()) client.room()->receive_input(*member, bytes, now);
    }

    void disconnected(ConnectionId id, const Goodbye& goodbye, Time now) override {
        clients.forget(*clients.at(id), goodbye.reason, now);
    }

    void refused(const Address& address, const Goodbye& goodbye) override {
        messenger.log("Refused " + address.to_string() + ": " + name_of(goodbye.reason));
    }

    std::optional<ServerInfo> describe(const Address& asker) override {
        if (privacy_refusal(asker.ip)) return std::nullopt;
        ServerCounts counts;
        directory.count(counts);
        ServerInfo info;
        info.name = settings.name;
        info.mode = mode_names[static_cast<int>(directory.main_mode())];
        info.players = counts.players;
        info.spectators = counts.spectators;
        info.rooms = counts.rooms;
        info.storage_ok = storage_ok;
        return info;
    }

    // Looks at a few clients on each tick, and so at all of them about once a second.
    void sweep(Time now) {
        for (std::size_t left = (clients.id_limit() + ticks_per_second - 1) / ticks_per_second; left > 0; --left) {
            swept_ = (swept_ + 1) % clients.id_limit();
            Client* client = clients.at(swept_).get();
            if (!client) continue;
            if (const auto goodbye = reason_to_close(*client, now)) clients.close(*client, *goodbye, now);
        }
    }

    ServerSettings settings;
    Services services;
    ServerEndpoint endpoint;
    Messenger messenger{endpoint, services};
    MatchScheduler scheduler{settings};
    Clients clients{messenger};
    Directory directory{settings, services, scheduler, messenger};
    ModeratorTools tools{settings, services, messenger, clients, directory};
    RequestHandler requests{settings, services, messenger, clients, directory, tools};
    bool storage_ok = true;

private:
    std::optional<Goodbye> privacy_refusal(const Ip& ip) const {
        if (!settings.private_only) return std::nullopt;
        if (std::ranges::count(settings.proxies, ip) > 0) {
            return Goodbye{Reason::private_only,
                           "This server admits only its own network, and cannot tell where you are because you come "
                           "through its gateway or a proxy. Ask its operator."};
        }
        const bool is_near = services.is_own_network ? services.is_own_network(ip) : ip.is_private();
        return is_near ? std::nullopt : std::optional(goodbye_for(Reason::private_only));
    }

    bool is_inside(const PlayerKey& player) const {
        bool is_connected = false;
        clients.for_each([&](const Client& client) { is_connected = is_connected || client.player == player; });
        return is_connected || directory.has_seat(player);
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

void GameServer::relay(Time now) {
    parts_->scheduler.relays().relay(now);
}

bool GameServer::relays_between_ticks(Time now) const {
    return parts_->scheduler.relays().is_urgent(now);
}

bool GameServer::is_idle() const {
    return parts_->endpoint.is_idle() && parts_->directory.is_idle();
}

void GameServer::shut_down(Time now) {
    parts_->scheduler.set_draining(true);
    parts_->clients.for_each([&](const Client& client) {
        parts_->endpoint.close(client.connection, goodbye_for(Reason::shutting_down), now);
    });
    parts_->directory.close_all(now);
    parts_->clients.clear();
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
    parts_->clients.for_each([&](const Client& client) {
        const Room* room = client.room();
        list.push_back({.id = client.connection,
                        .peer = parts_->clients.peer(client),
                        .names = shown_names(client),
                        .room = room ? room->name() : "",
                        .seated = room && client.member()->is_seated(),
                        .round_trip = parts_->endpoint.stats(client.connection).round_trip});
    });
    return list;
}

const EndpointCounters& GameServer::counters() const {
    return parts_->endpoint.counters();
}

std::vector<RecentVisitor> GameServer::recent_visitors() const {
    return {parts_->clients.recent().begin(), parts_->clients.recent().end()};
}

std::optional<std::vector<ChatLine>> GameServer::recent_chat(std::string_view room) const {
    const Room* found = parts_->directory.find(room);
    if (!found) return std::nullopt;
    return std::vector(found->chat().recent().begin(), found->chat().recent().end());
}

void GameServer::kick(ConnectionId id, Time now, std::string_view reason) {
    if (id < parts_->clients.id_limit() && parts_->clients.at(id))
        parts_->tools.kick(*parts_->clients.at(id), reason, now);
}

int GameServer::enforce_access(Time now) {
    parts_->clients.for_each([&](Client& client) {
        const bool is_moderator = parts_->tools.is_moderator(client.player.key);
        if (std::exchange(client.moderator, is_moderator) == is_moderator) return;
        if (Member* member = client.member()) member->moderator = is_moderator;
        parts_->requests.greet(client);
    });
    return parts_->tools.enforce_bans(now);
}

void GameServer::set_storage_ok(bool is_ok) {
    parts_->storage_ok = is_ok;
}

bool GameServer::say(std::string_view text) {
    const std::string line = tidy_text(text);
    if (line.empty() || !is_plain_text(line, max_chat_length)) return false;
    const std::string message = operator_message(line);
    parts_->clients.for_each([&](const Client& client) { parts_->messenger.send(client.connection, message); });
    return true;
}

void GameServer::set_draining(bool draining) {
    parts_->scheduler.set_draining(draining);
}

void GameServer::apply(ServerSettings settings, const std::optional<PasswordProof>& password) {
    settings.snapshot_rate = parts_->settings.snapshot_rate;
    if (settings.motd != parts_->settings.motd)
        parts_->clients.for_each([](Client& client) { client.has_seen_motd = false; });
    parts_->endpoint.set_limits(settings.endpoint.max_clients, settings.endpoint.max_clients_per_address);
    parts_->endpoint.set_password(password);
    parts_->settings = std::move(settings);
    parts_->directory.review_settings();
    parts_->requests.renew_welcome();
}

void GameServer::set_private_only(bool private_only) {
    parts_->settings.private_only = private_only;
}

}  // namespace gobblenet::rooms
