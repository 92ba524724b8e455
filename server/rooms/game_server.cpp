#include "server/rooms/game_server.hpp"

#include "common/lobby/lobby_wire.hpp"
#include "common/lobby/typed_text.hpp"
#include "common/wire/text.hpp"
#include "common/wire/wire_error.hpp"
#include "server/rooms/directory.hpp"

namespace gobblenet {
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

std::string welcome_message(const ServerSettings& settings) {
    Welcome welcome{settings.name, settings.mazes.names(), {}};
    welcome.defaults.game = settings.game;
    if (welcome.mazes.size() > max_listed_mazes) welcome.mazes.resize(max_listed_mazes);
    pb::ServerMessage message;
    *message.mutable_welcome() = encode_welcome(welcome);
    return message.SerializeAsString();
}

std::string peer_in_words(const Peer& peer) {
    return peer.address.to_string() + " (key " + peer.key.fingerprint() + ", slot " + std::to_string(peer.slot) + ")";
}

}  // namespace

class GameServer::Parts : public ServerEvents {
public:
    Parts(ServerSettings given, const Identity& identity, DatagramSink& sink, Services outside)
        : settings(completed(std::move(given))),
          services(std::move(outside)),
          endpoint(identity, settings.endpoint, *this, sink),
          welcome_(welcome_message(settings)) {}

    std::optional<Goodbye> refusal(const Peer& peer, Time /*now*/) override {
        if (is_banned(peer)) return goodbye_for(Reason::banned);
        if (settings.private_only && !peer.address.ip.is_private()) return goodbye_for(Reason::private_only);
        if (commons.draining && !has_seat({peer.key, peer.slot})) return goodbye_for(Reason::draining);
        return std::nullopt;
    }

    void connected(ConnectionId id, const Peer& peer, Time now) override {
        if (clients.size() <= id) clients.resize(id + 1);
        Client& client = *(clients[id] = std::make_unique<Client>());
        client.id = id;
        client.serial = ++last_serial_;
        client.player = {peer.key, peer.slot};
        client.last_request = now;
        endpoint.send_message(id, welcome_);
        commons.log(LogLevel::info, "Client " + std::to_string(id) + " connected from " + peer_in_words(peer));
    }

    void message(ConnectionId id, std::string_view bytes, Time now) override {
        Client& client = *clients[id];
        pb::ClientMessage request;
        try {
            if (!request.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) throw WireError("unreadable");
            if (is_within_rate(client, request, now)) handle(client, request, now);
        } catch (const Denial& denial) {
            if (request.has_join()) ++room_refusals;
            commons.notify(client, denial.notice());
        } catch (const WireError& error) {
            const std::string cause = error.what();
            close(client, {Reason::protocol_error, "The server could not accept a message: " + cause + "."}, now);
        }
    }

    void payload(ConnectionId id, std::string_view bytes, Time now) override {
        if (Member* member = clients[id]->member) member->room->receive_input(*member, bytes, now);
    }

    void disconnected(ConnectionId id, const Goodbye& goodbye, Time now) override {
        forget(*clients[id], goodbye.reason, now);
    }

    void refused(const Address& address, const Goodbye& goodbye) override {
        commons.log(LogLevel::info, "Refused " + address.to_string() + ": " + name_of(goodbye.reason));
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
        endpoint.close(client.id, goodbye, now);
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
    Commons commons{settings, services, endpoint};
    std::vector<std::unique_ptr<Client>> clients;  // By connection id, with gaps.
    Directory directory{commons};
    Bans bans;
    std::int64_t room_refusals = 0;

private:
    // A restarted client may be back before its old connection has timed out.
    bool has_seat(const PlayerKey& player) const {
        return commons.held_seats.contains(player) || std::ranges::any_of(clients, [&](const auto& client) {
                   return client && client->player == player && client->member && client->member->is_seated();
               });
    }

    bool is_within_rate(Client& client, const pb::ClientMessage& request, Time now) {
        if (request.has_leave()) return true;
        const bool is_costly =
            request.has_introduce() || request.has_join() || request.has_list_rooms() || request.has_ask_leaderboard();
        RateLimit& limit = is_costly ? client.costly_requests : client.requests;
        if (limit.allows(now)) {
            limit.spend(now);
            return true;
        }
        commons.notify(client, {request.has_join() ? NoticeKind::join_refused : NoticeKind::denied,
                                "Too many requests. Try again in a moment."});
        return false;
    }

    void handle(Client& client, const pb::ClientMessage& request, Time now) {
        if (request.kind_case() == pb::ClientMessage::KIND_NOT_SET) return;  // From a newer client.
        if (client.names.empty() && !request.has_introduce()) throw WireError("Introduce must come first");
        // A list that refreshes by itself is no sign of a person.
        if (!request.has_list_rooms()) client.last_request = now;
        if (request.has_introduce()) {
            introduce(client, request.introduce(), now);
        } else if (request.has_list_rooms()) {
            list_rooms(client);
        } else if (request.has_ask_leaderboard()) {
            fetch_leaderboard(client, decode_board(request.ask_leaderboard()));
        } else if (request.has_join()) {
            directory.join(client, checked_join(decode_join(request.join())), now);
        } else if (client.member) {
            client.member->room->handle(*client.member, request, now);
        } else if (!request.has_wake() && !request.has_leave()) {
            throw Denial("You are not in a room.");
        }
    }

    void introduce(Client& client, const pb::Introduce& introduction, Time now) {
        if (introduction.names().empty() ||
            static_cast<std::size_t>(introduction.names_size()) > max_people_per_client) {
            throw WireError("Introduce takes one or two names");
        }
        std::vector<std::string> names;
        for (const std::string& name : introduction.names()) names.push_back(checked_name(name));
        const Member* member = client.member;
        if (member && names.size() > member->person_count && !member->room->has_space_to_watch()) {
            throw Denial("This room already has its limit of 1,000 spectators.");
        }
        client.names = std::move(names);
        client.automated = introduction.automated();
        if (client.member) {
            client.member->room->rename(*client.member, now);
        } else if (const auto held = commons.held_seats.find(client.player); held != commons.held_seats.end()) {
            held->second->room->take_back(*held->second, client, now);
        }
    }

    void list_rooms(const Client& client) const {
        RoomList list{directory.summaries()};
        list.total = static_cast<int>(list.rooms.size());
        if (list.rooms.size() > max_listed_rooms) list.rooms.resize(max_listed_rooms);
        pb::ServerMessage message;
        *message.mutable_rooms() = encode_room_list(list);
        commons.send(client, message);
    }

    void fetch_leaderboard(const Client& client, const Board& board) {
        auto answer = [this, id = client.id, serial = client.serial](const Leaderboard& leaderboard) {
            if (!clients[id] || clients[id]->serial != serial) return;
            pb::ServerMessage message;
            *message.mutable_leaderboard() = encode_leaderboard(leaderboard);
            commons.send(*clients[id], message);
        };
        if (services.scores) {
            services.scores->leaderboard(board, client.player.key, answer);
        } else {
            answer({board, {}, std::nullopt, true});
        }
    }

    void forget(Client& client, Reason reason, Time now) {
        commons.log(LogLevel::info, "Client " + std::to_string(client.id) + " disconnected: " + name_of(reason));
        if (Member* member = client.member) {
            const bool may_return =
                reason == Reason::timed_out || reason == Reason::replaced || reason == Reason::too_slow;
            may_return ? member->room->lose_connection(*member, now) : member->room->remove(*member, now);
        }
        clients[client.id].reset();
    }

    std::optional<Goodbye> reason_to_close(const Client& client, Time now) const {
        const Room* room = client.member ? client.member->room : nullptr;
        if (client.names.empty()) {
            if (now - client.last_request < time_to_introduce) return std::nullopt;
            return Goodbye{Reason::protocol_error, "The client did not introduce itself."};
        }
        if (commons.draining && (!room || room->has_been_without_match(results_time_when_draining, now))) {
            return Goodbye{Reason::draining, "The server is closing."};
        }
        const bool is_idle =
            room ? now - room->last_active() >= idle_limit_of_room : now - client.last_request >= idle_limit_outside;
        // A solo game on this computer may stay paused for as long as its player likes.
        if (!is_idle || endpoint.peer(client.id).address.ip.is_loopback()) return std::nullopt;
        return Goodbye{Reason::idle, room ? "The room closed after 30 minutes in which nothing happened."
                                          : "You were disconnected after 10 idle minutes outside any room."};
    }

    std::string welcome_;
    std::size_t swept_ = 0;
    std::int64_t last_serial_ = 0;
};

GameServer::GameServer(ServerSettings settings, const Identity& identity, DatagramSink& sink, Services services)
    : parts_(std::make_unique<Parts>(std::move(settings), identity, sink, std::move(services))) {}

GameServer::~GameServer() = default;

void GameServer::receive(const Datagram& datagram, Time now) {
    parts_->endpoint.receive(datagram, now);
}

void GameServer::tick(Time now) {
    parts_->commons.lanes.advance();
    parts_->sweep(now);
    parts_->directory.tick(now);
    parts_->endpoint.flush(now);
}

bool GameServer::is_idle() const {
    return parts_->endpoint.is_idle() && parts_->directory.empty();
}

void GameServer::shut_down(Time now) {
    parts_->commons.draining = true;
    for (const auto& client : parts_->clients) {
        if (client) parts_->endpoint.close(client->id, goodbye_for(Reason::shutting_down), now);
    }
    parts_->directory.close_all(now);
    for (auto& client : parts_->clients) client.reset();
}

ServerCounts GameServer::counts() const {
    ServerCounts counts{.clients = parts_->endpoint.client_count(),
                        .bots = parts_->commons.bots_playing,
                        .matches_finished = parts_->commons.matches_finished,
                        .room_refusals = parts_->room_refusals};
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
        status.id = client->id;
        status.peer = parts_->endpoint.peer(client->id);
        status.names = client->names;
        status.round_trip = parts_->endpoint.stats(client->id).round_trip;
        if (const Member* member = client->member) {
            std::ranges::transform(member->people(), status.names.begin(), &Person::name);
            status.room = member->room->name();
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
    if (client.member) client.member->room->bar(client.player.key, now);
    parts_->close(client, goodbye_for(Reason::kicked), now);
}

int GameServer::set_bans(Bans bans, Time now) {
    parts_->bans = std::move(bans);
    int removed = 0;
    for (const auto& client : parts_->clients) {
        if (!client || !parts_->is_banned(parts_->endpoint.peer(client->id))) continue;
        parts_->close(*client, goodbye_for(Reason::banned), now);
        ++removed;
    }
    return removed;
}

bool GameServer::say(std::string_view text) {
    if (text.empty() || !is_plain_text(text, max_chat_length)) return false;
    const std::string message = chat_message({.channel = Channel::server, .name = "Server", .text = std::string(text)});
    for (const auto& client : parts_->clients) {
        if (client) parts_->endpoint.send_message(client->id, message);
    }
    return true;
}

void GameServer::set_draining(bool draining) {
    parts_->commons.draining = draining;
}

void GameServer::set_private_only(bool private_only) {
    parts_->settings.private_only = private_only;
}

}  // namespace gobblenet
