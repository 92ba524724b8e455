#include "common/net/server_endpoint.hpp"

#include <algorithm>
#include <deque>
#include <utility>
#include <vector>

#include "common/net/channel/secure_channel.hpp"
#include "common/net/crypto/sodium.hpp"
#include "common/net/handshake/acceptor.hpp"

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

    Connection(const Acceptor::Accepted& made, const NetPath& from, PacketScratch& scratch, Time now)
        : path(from),
          channel(Cipher::for_server(made.keys), scratch, now),
          id(made.transcript.connection_id),
          client_key(made.transcript.client_key),
          accepted(std::make_unique<Acceptor::Accepted>(made)) {}

    Ip origin() const { return path.remote.ip.origin(); }

    Phase phase = Phase::awaiting_login;
    NetPath path;
    SecureChannel channel;
    ConnectionId id;
    ExchangeKey client_key;
    Peer peer;
    std::unique_ptr<Acceptor::Accepted> accepted;  // Until the login.
    std::unique_ptr<Move> move;
    std::optional<Goodbye> goodbye;  // To repeat, once closed.
};

using Phase = Connection::Phase;

}  // namespace

struct ServerEndpoint::Parts {
    Parts(const Identity& identity, const EndpointSettings& settings, ServerEvents& owner, DatagramSink& output)
        : acceptor(identity, settings),
          max_clients(settings.max_clients),
          max_clients_per_address(settings.max_clients_per_address),
          events(owner),
          sink(output) {}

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
        const auto output = [&](std::string_view bytes) { transmit(connection.path, bytes); };
        payload.empty() ? connection.channel.flush(now, output) : connection.channel.send_payload(payload, now, output);
        due[connection.id] = connection.channel.next_due();
    }

    // Each `receive_` function returns whether the datagram was of any use.
    bool receive_open(const Datagram& datagram, Time now) {
        pb::OpenMessage message;
        if (!read_open(datagram.bytes, message)) return false;
        if (message.has_client_hello()) return receive_hello(message, datagram, now);
        if (!message.has_info_request()) return false;
        auto info = events.describe(datagram.path.remote);
        if (!info) return false;
        info->max_clients = max_clients;
        const std::string reply = acceptor.info_reply(message.nonce(), *info, datagram.waited);
        if (reply.size() > datagram.bytes.size()) return false;
        transmit(datagram.path, reply);
        return true;
    }

    bool receive_hello(const pb::OpenMessage& message, const Datagram& datagram, Time now) {
        const NetPath& path = datagram.path;
        if (datagram.bytes.size() < min_hello_size) return false;
        if (!acceptor.is_proven(message, path.remote, now)) {
            transmit(path, acceptor.cookie_reply(message.nonce(), path.remote, now));
            return true;
        }
        const auto client_key = as_array<32>(message.client_hello().ephemeral_key());
        if (!client_key) return false;
        if (!by_client_key.contains(*client_key) && !begin_connection(message.nonce(), *client_key, path, now)) {
            return false;
        }
        const Connection& connection = *connections[by_client_key.at(*client_key)];
        if (!connection.accepted) return false;
        transmit(path, connection.accepted->server_hello);
        return true;
    }

    // The rate of key exchanges and the time allowed for a login bound the number of connections far below 65,536.
    bool begin_connection(std::uint64_t nonce, const ExchangeKey& client_key, const NetPath& path, Time now) {
        if (!acceptor.take_exchange_turn(path.remote.ip, now)) return false;
        if (free_ids.empty()) {
            free_ids.push_back(static_cast<ConnectionId>(connections.size()));
            connections.emplace_back();
            due.push_back(Time::max());
        }
        const ConnectionId id = free_ids.front();
        const auto accepted = acceptor.exchange_keys(nonce, client_key, id);
        if (!accepted) return false;
        free_ids.pop_front();
        connections[id] = std::make_unique<Connection>(*accepted, path, scratch, now);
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
        if (connection.phase == Phase::open && received->newest && datagram.path != connection.path) {
            follow(connection, datagram, packet, now);
        }
        if (connection.phase != Phase::open) return true;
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
        if (!key || !PublicKey{*key}.verify(connection.accepted->transcript.signed_by_client(), login.signature())) {
            return goodbye_for(Reason::protocol_error);
        }
        connection.peer = {{*key}, login.slot(), connection.path.remote};
        if (auto refusal = events.refusal(connection.peer, now)) return refusal;
        if (auto refusal = acceptor.check_password(login, connection.path.remote.ip, now)) return refusal;
        return check_limits(connection);
    }

    Connection* predecessor_of(const Connection& connection) const {
        const auto found = by_player.find({connection.peer.key, connection.peer.slot});
        return found == by_player.end() ? nullptr : find(found->second);
    }

    std::optional<Goodbye> check_limits(const Connection& connection) const {
        const Connection* replaced = predecessor_of(connection);
        if (!replaced && std::ssize(by_player) >= max_clients) {
            return Goodbye{Reason::full, "The server is full: it takes " + std::to_string(max_clients) +
                                             " clients. Try again later."};
        }
        if (replaced != nullptr && replaced->origin() == connection.origin()) return std::nullopt;
        return check_address_limit(connection.origin());
    }

    // Whether one more may come from there.
    std::optional<Goodbye> check_address_limit(const Ip& origin) const {
        const auto neighbours = clients_by_origin.find(origin);
        if (origin.is_loopback() || neighbours == clients_by_origin.end() ||
            neighbours->second < max_clients_per_address) {
            return std::nullopt;
        }
        return Goodbye{
            Reason::too_many_from_address,
            "The server takes at most " + std::to_string(max_clients_per_address) + " clients from one address."};
    }

    void admit(Connection& connection, Time now) {
        if (Connection* replaced = predecessor_of(connection)) expel(*replaced, goodbye_for(Reason::replaced), now);
        connection.phase = Phase::open;
        connection.accepted.reset();
        by_player.emplace(std::pair(connection.peer.key, connection.peer.slot), connection.id);
        ++clients_by_origin[connection.origin()];
        ++counters.connections;
        events.connected(connection.id, connection.peer, now);
    }

    void follow(Connection& connection, const Datagram& datagram, const pb::SealedPacket& packet, Time now) {
        std::unique_ptr<Move>& move = connection.move;
        if (!move || move->path != datagram.path)
            move = std::make_unique<Move>(Move{datagram.path, secure_random() | 1});
        if (packet.path_response() == move->challenge) {
            move.reset();
            finish_move(connection, datagram.path, now);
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

    // Judged only once the address is proven, or whoever forged a banned one on a copied packet could end a connection.
    void finish_move(Connection& connection, const NetPath& path, Time now) {
        const bool keeps_ip = path.remote.ip == connection.path.remote.ip;
        const bool keeps_origin = path.remote.ip.origin() == connection.origin();
        std::optional<Goodbye> refusal = keeps_origin ? std::nullopt : check_address_limit(path.remote.ip.origin());
        uncount_origin(connection);
        connection.path = path;
        connection.peer.address = path.remote;
        ++clients_by_origin[connection.origin()];
        if (keeps_ip) return;
        connection.channel.changed_path();
        if (!refusal) refusal = events.refusal(connection.peer, now);
        // A server that is draining turns away only newcomers.
        if (!refusal || refusal->reason == Reason::draining || connection.phase != Phase::open) return;
        ++counters.refusals[refusal->reason];
        expel(connection, *refusal, now);
    }

    void uncount_origin(const Connection& connection) {
        if (--clients_by_origin[connection.origin()] == 0) clients_by_origin.erase(connection.origin());
    }

    // Returns whether it was open. It is freed by a later flush, since callers up the stack may still refer to it.
    bool retire(Connection& connection, Time free_at) {
        connection.accepted.reset();
        due[connection.id] = free_at;
        if (std::exchange(connection.phase, Phase::closed) != Phase::open) return false;
        by_player.erase({connection.peer.key, connection.peer.slot});
        uncount_origin(connection);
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

    void expel(Connection& connection, const Goodbye& goodbye, Time now) {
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
            expel(connection, goodbye_for(*failure), now);
        }
    }

    Acceptor acceptor;
    int max_clients;
    int max_clients_per_address;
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

bool ServerEndpoint::may_send_payload(ConnectionId id, Time now) const {
    const Connection* connection = parts_->find_open(id);
    return connection != nullptr && connection->channel.may_send_payload(now);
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

void ServerEndpoint::set_limits(int max_clients, int max_clients_per_address) {
    parts_->max_clients = max_clients;
    parts_->max_clients_per_address = max_clients_per_address;
}

void ServerEndpoint::set_password(const std::optional<PasswordProof>& password) {
    parts_->acceptor.set_password(password);
}

const std::optional<PasswordProof>& ServerEndpoint::password() const {
    return parts_->acceptor.password();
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
