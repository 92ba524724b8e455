#include "common/net/server_endpoint.hpp"

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

#include "common/net/reception.hpp"
#include "common/net/secure_channel.hpp"
#include "common/net/sodium.hpp"

namespace gobblenet::inline net {
namespace {

using Reason = Goodbye::Reason;

// How long a closed connection repeats its goodbye to a client that has not heard it.
constexpr Duration linger_time = std::chrono::seconds(3);

// A new address that the client seems to have moved to. Anyone can claim one, so it must echo a challenge first.
struct Move {
    NetPath path;
    std::uint64_t challenge = 0;
    std::size_t credit = 0;  // Bytes received from there, less those sent.
};

struct Connection {
    enum class Phase : std::uint8_t { awaiting_login, open, closed };

    Connection(const Reception::Welcome& made, const NetPath& from, PacketScratch& scratch, Time now)
        : path(from),
          channel(Cipher::for_server(made.keys), scratch, now),
          id(made.transcript.connection_id),
          client_key(made.transcript.client_key),
          origin(from.remote.ip.origin()),
          welcome(std::make_unique<Reception::Welcome>(made)) {}

    Phase phase = Phase::awaiting_login;
    NetPath path;
    SecureChannel channel;
    ConnectionId id;
    ExchangeKey client_key;
    Ip origin;  // Where it counts towards the limit for one address, wherever it moves.
    Peer peer;
    std::unique_ptr<Reception::Welcome> welcome;  // Until the login.
    std::unique_ptr<Move> move;
    std::optional<Goodbye> goodbye;  // To repeat, once closed.
};

using Phase = Connection::Phase;

}  // namespace

struct ServerEndpoint::Parts {
    Parts(const Identity& identity, const EndpointSettings& settings, ServerEvents& owner, DatagramSink& output)
        : reception(identity, settings), events(owner), sink(output) {}

    Connection* find(ConnectionId id) const { return id < connections.size() ? connections[id].get() : nullptr; }

    Connection* find_open(ConnectionId id) const {
        Connection* connection = find(id);
        return connection && connection->phase == Phase::open ? connection : nullptr;
    }

    void transmit(const NetPath& path, std::string_view bytes) {
        ++counters.packets_out;
        counters.bytes_out += static_cast<std::int64_t>(bytes.size());
        sink.send(path, bytes);
    }

    void send(Connection& connection, std::string_view payload, Time now) {
        connection.channel.send(payload, now, [&](std::string_view bytes) { transmit(connection.path, bytes); });
        due[connection.id] = connection.channel.next_due();
    }

    // Each `receive_` function returns whether the datagram was of any use.
    bool receive_open(const Datagram& datagram, Time now) {
        pb::OpenMessage message;
        if (!read_open(datagram.bytes, message)) return false;
        if (message.has_client_hello()) return receive_hello(message, datagram, now);
        if (!message.has_info_request()) return false;
        const auto info = events.describe(datagram.path.remote);
        if (!info) return false;
        const std::string reply = reception.info_reply(message.nonce(), *info, datagram.waited);
        if (reply.size() > datagram.bytes.size()) return false;
        transmit(datagram.path, reply);
        return true;
    }

    bool receive_hello(const pb::OpenMessage& message, const Datagram& datagram, Time now) {
        const NetPath& path = datagram.path;
        if (datagram.bytes.size() < min_hello_size) return false;
        if (!reception.is_proven(message, path.remote, now)) {
            transmit(path, reception.cookie_reply(message.nonce(), path.remote, now));
            return true;
        }
        const auto client_key = as_array<32>(message.client_hello().ephemeral_key());
        if (!client_key) return false;
        if (!by_client_key.contains(*client_key) && !begin_connection(message.nonce(), *client_key, path, now)) {
            return false;
        }
        const Connection& connection = *connections[by_client_key.at(*client_key)];
        if (!connection.welcome) return false;
        transmit(path, connection.welcome->server_hello);
        return true;
    }

    // The rate of key exchanges and the time allowed for a login bound the number of connections far below 65,536.
    bool begin_connection(std::uint64_t nonce, const ExchangeKey& client_key, const NetPath& path, Time now) {
        if (!reception.take_exchange_turn(path.remote.ip, now)) return false;
        if (free_ids.empty()) {
            free_ids.push_back(static_cast<ConnectionId>(connections.size()));
            connections.emplace_back();
            due.push_back(Time::max());
        }
        const ConnectionId id = free_ids.front();
        const auto welcome = reception.exchange_keys(nonce, client_key, id);
        if (!welcome) return false;
        free_ids.pop_front();
        connections[id] = std::make_unique<Connection>(*welcome, path, scratch, now);
        due[id] = now + silence_limit;
        by_client_key.emplace(client_key, id);
        return true;
    }

    bool receive_sealed(Connection& connection, const Datagram& datagram, Time now) {
        const auto received = connection.channel.receive(datagram.bytes, now, datagram.waited);
        if (!received) return false;
        const pb::SealedPacket& packet = *received->packet;
        if (packet.has_farewell()) {
            // The client's own words are not for the log, nor may it claim to have been kicked or replaced.
            const bool faulted = read_farewell(packet.farewell()).reason == Reason::protocol_error;
            end(connection, goodbye_for(faulted ? Reason::protocol_error : Reason::left), now);
        } else if (connection.phase == Phase::closed) {
            repeat_goodbye(connection, now);
        } else {
            deliver_messages(connection, now);
        }
        if (connection.phase != Phase::open) return true;
        if (received->newest && datagram.path != connection.path) follow(connection, datagram, packet, now);
        due[connection.id] = connection.channel.next_due();
        if (received->newest && !packet.payload().empty()) events.payload(connection.id, packet.payload(), now);
        return true;
    }

    void deliver_messages(Connection& connection, Time now) {
        while (connection.phase != Phase::closed) {
            const auto message = connection.channel.next_message();
            if (!message) return;
            if (connection.phase == Phase::open) {
                events.message(connection.id, *message, now);
            } else if (const auto refusal = judge_login(connection, *message, now)) {
                ++counters.refusals[refusal->reason];
                close(connection, *refusal, now);
                events.refused(connection.path.remote, *refusal);
            } else {
                admit(connection, now);
            }
        }
    }

    std::optional<Goodbye> judge_login(Connection& connection, const std::string& message, Time now) {
        pb::Login login;
        const auto key = login.ParseFromString(message) ? as_array<32>(login.identity()) : std::nullopt;
        if (!key || !PublicKey{*key}.verify(connection.welcome->transcript.signed_by_client(), login.signature())) {
            return goodbye_for(Reason::protocol_error);
        }
        connection.peer = {{*key}, login.slot(), connection.path.remote};
        if (auto refusal = events.refusal(connection.peer, now)) return refusal;
        if (auto refusal = reception.check_password(login.password(), connection.path.remote.ip, now)) return refusal;
        return check_limits(connection);
    }

    Connection* predecessor_of(const Connection& connection) const {
        const auto found = by_player.find({connection.peer.key, connection.peer.slot});
        return found == by_player.end() ? nullptr : find(found->second);
    }

    std::optional<Goodbye> check_limits(const Connection& connection) const {
        const EndpointSettings& settings = reception.settings();
        const Connection* replaced = predecessor_of(connection);
        if (!replaced && std::ssize(by_player) >= settings.max_clients) {
            return Goodbye{Reason::full, "The server is full: it takes " + std::to_string(settings.max_clients) +
                                             " clients. Try again later."};
        }
        const auto neighbours = clients_by_origin.find(connection.origin);
        if (connection.origin.is_loopback() || (replaced != nullptr && replaced->origin == connection.origin) ||
            neighbours == clients_by_origin.end() || neighbours->second < settings.max_clients_per_address) {
            return std::nullopt;
        }
        return Goodbye{Reason::too_many_from_address, "The server takes at most " +
                                                          std::to_string(settings.max_clients_per_address) +
                                                          " clients from one address."};
    }

    void admit(Connection& connection, Time now) {
        if (Connection* replaced = predecessor_of(connection)) expel(*replaced, Reason::replaced, now);
        connection.phase = Phase::open;
        connection.welcome.reset();
        by_player.emplace(std::pair(connection.peer.key, connection.peer.slot), connection.id);
        ++clients_by_origin[connection.origin];
        ++counters.connections;
        events.connected(connection.id, connection.peer, now);
    }

    void follow(Connection& connection, const Datagram& datagram, const pb::SealedPacket& packet, Time now) {
        std::unique_ptr<Move>& move = connection.move;
        if (!move || move->path != datagram.path)
            move = std::make_unique<Move>(Move{datagram.path, secure_random() | 1});
        if (packet.path_response() == move->challenge) {
            connection.path = datagram.path;
            connection.peer.address = datagram.path.remote;
            move.reset();
            return;
        }
        pb::SealedPacket challenge;
        challenge.set_path_challenge(move->challenge);
        const std::size_t size = challenge.ByteSizeLong() + max_sealing_overhead;
        move->credit += datagram.bytes.size();
        if (move->credit < size) return;
        move->credit -= size;
        transmit(move->path, connection.channel.seal(challenge, now));
    }

    // Returns whether it was open. It is freed by a later flush, since callers up the stack may still refer to it.
    bool retire(Connection& connection, Time free_at) {
        connection.welcome.reset();
        due[connection.id] = free_at;
        if (std::exchange(connection.phase, Phase::closed) != Phase::open) return false;
        by_player.erase({connection.peer.key, connection.peer.slot});
        if (--clients_by_origin[connection.origin] == 0) clients_by_origin.erase(connection.origin);
        return true;
    }

    // The client has gone, so nothing is sent.
    void end(Connection& connection, const Goodbye& goodbye, Time now) {
        if (retire(connection, now)) events.disconnected(connection.id, goodbye, now);
    }

    void close(Connection& connection, const Goodbye& goodbye, Time now) {
        retire(connection, now + linger_time);
        connection.goodbye = goodbye;
        for (int i = 0; i < goodbye_copies; ++i) repeat_goodbye(connection, now);
    }

    void expel(Connection& connection, Reason reason, Time now) {
        const Goodbye goodbye = goodbye_for(reason);
        close(connection, goodbye, now);
        events.disconnected(connection.id, goodbye, now);
    }

    void repeat_goodbye(Connection& connection, Time now) {
        if (!connection.goodbye) return;
        transmit(connection.path, connection.channel.seal(write_farewell(*connection.goodbye), now));
    }

    void attend(ConnectionId id, Time now) {
        Connection& connection = *connections[id];
        if (connection.phase != Phase::open) {
            by_client_key.erase(connection.client_key);
            connections[id].reset();
            due[id] = Time::max();
            free_ids.push_back(id);
        } else if (const auto failure = connection.channel.failure(now); !failure) {
            send(connection, {}, now);
        } else if (failure == Reason::timed_out) {
            end(connection, goodbye_for(*failure), now);
        } else {
            expel(connection, *failure, now);
        }
    }

    Reception reception;
    ServerEvents& events;
    DatagramSink& sink;
    PacketScratch scratch;
    EndpointCounters counters;

    std::vector<std::unique_ptr<Connection>> connections;
    std::vector<Time> due;  // Apart from the connections, so that a flush reads only those that need it.
    std::deque<ConnectionId> free_ids;
    std::map<ExchangeKey, ConnectionId> by_client_key;                      // All of them.
    std::map<std::pair<PublicKey, std::uint32_t>, ConnectionId> by_player;  // The open ones.
    std::map<Ip, int> clients_by_origin;
};

ServerEndpoint::ServerEndpoint(const Identity& identity, const EndpointSettings& settings, ServerEvents& events,
                               DatagramSink& sink)
    : parts_(std::make_unique<Parts>(identity, settings, events, sink)) {}

ServerEndpoint::~ServerEndpoint() = default;

void ServerEndpoint::receive(const Datagram& datagram, Time now) {
    EndpointCounters& counters = parts_->counters;
    ++counters.packets_in;
    counters.bytes_in += static_cast<std::int64_t>(datagram.bytes.size());
    const auto id = connection_id_of(datagram.bytes);
    Connection* connection = id ? parts_->find(*id) : nullptr;
    if (!(connection ? parts_->receive_sealed(*connection, datagram, now) : parts_->receive_open(datagram, now))) {
        ++counters.packets_rejected;
    }
}

void ServerEndpoint::send_message(ConnectionId id, std::string_view bytes) {
    if (Connection* connection = parts_->find_open(id)) {
        connection->channel.queue_message(bytes);
        parts_->due[id] = connection->channel.next_due();
    }
}

void ServerEndpoint::send_payload(ConnectionId id, std::string_view bytes, Time now) {
    if (Connection* connection = parts_->find_open(id)) parts_->send(*connection, bytes, now);
}

void ServerEndpoint::flush(Time now) {
    for (std::size_t id = 0; id < parts_->due.size(); ++id) {
        if (parts_->due[id] <= now) parts_->attend(static_cast<ConnectionId>(id), now);
    }
}

void ServerEndpoint::close(ConnectionId id, const Goodbye& goodbye, Time now) {
    if (Connection* connection = parts_->find_open(id)) parts_->close(*connection, goodbye, now);
}

bool ServerEndpoint::is_idle() const {
    return parts_->by_client_key.empty();
}

int ServerEndpoint::client_count() const {
    return static_cast<int>(parts_->by_player.size());
}

const Peer& ServerEndpoint::peer(ConnectionId id) const {
    return parts_->connections.at(id)->peer;
}

const ConnectionStats& ServerEndpoint::stats(ConnectionId id) const {
    return parts_->connections.at(id)->channel.stats();
}

const EndpointCounters& ServerEndpoint::counters() const {
    return parts_->counters;
}

}  // namespace gobblenet::inline net
