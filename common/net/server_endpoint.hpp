// The server's end of every connection. It has no socket, clock or thread: datagrams and the time go in, datagrams and
// events come out. docs/client-writers/protocol.md describes the wire.
//
// A connection carries two things, both encrypted and opaque:
//   messages  arrive once and in order, or the connection ends;
//   payloads  ride on one packet each, and arrive at most once and never after a newer one.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/net/connection_stats.hpp"
#include "common/net/datagram.hpp"
#include "common/net/goodbye.hpp"
#include "common/net/identity.hpp"
#include "common/net/password.hpp"
#include "common/net/query.hpp"

namespace gobblenet::inline net {

// Small and dense, so it can index a vector. It is used again some time after its connection has ended.
using ConnectionId = std::uint16_t;

inline constexpr int max_clients_limit = 10'000;

struct Peer {
    PublicKey key;
    std::uint32_t slot = 0;  // Tells apart the windows that share a key.
    Address address;
};

struct EndpointSettings {
    std::uint32_t simulation_version = 0;
    std::string password{};  // Empty lets anyone in.
    int max_clients = 1'024;
    int max_clients_per_address = 64;  // Loopback has no such limit.
};

// Events come only out of ServerEndpoint::receive and ::flush. A handler may call any other method of the endpoint.
class ServerEvents {
public:
    virtual ~ServerEvents() = default;

    // A reason to turn away a peer that has proven its key, such as a ban. The endpoint itself checks the versions,
    // the password and the limits in its settings. It asks again when a connection moves to another address.
    virtual std::optional<Goodbye> refusal(const Peer& peer, Time now) = 0;

    // If the same key and slot were connected, `disconnected` (replaced) comes first.
    virtual void connected(ConnectionId id, const Peer& peer, Time now) = 0;
    virtual void message(ConnectionId id, std::string_view bytes, Time now) = 0;
    virtual void payload(ConnectionId id, std::string_view bytes, Time now) = 0;

    // Comes once for each `connected`, unless the owner has called `close`.
    virtual void disconnected(ConnectionId id, const Goodbye& goodbye, Time now) = 0;

    // Someone who never became a connection was turned away; for the log.
    virtual void refused(const Address& /*address*/, const Goodbye& /*goodbye*/) {}

    // The answer to a discovery or health query, or nothing to stay silent.
    virtual std::optional<ServerInfo> describe(const Address& asker) = 0;
};

struct EndpointCounters {
    std::int64_t packets_in = 0;
    std::int64_t packets_out = 0;
    std::int64_t bytes_in = 0;
    std::int64_t bytes_out = 0;
    std::int64_t packets_rejected = 0;  // Junk, forged, replayed, or over a rate limit.
    std::int64_t connections = 0;       // Ever admitted.
    std::map<Goodbye::Reason, std::int64_t> refusals;
};

class ServerEndpoint {
public:
    ServerEndpoint(const Identity& identity, const EndpointSettings& settings, ServerEvents& events,
                   DatagramSink& sink);
    ~ServerEndpoint();
    ServerEndpoint(const ServerEndpoint&) = delete;
    ServerEndpoint& operator=(const ServerEndpoint&) = delete;

    void receive(const Datagram& datagram, Time now);

    // Queues at most max_message_size bytes, to leave with the next payload or flush.
    void send_message(ConnectionId id, std::string_view bytes);

    // Whether the connection's link has room. If so, send one update, in however many payloads it takes. If not, keep
    // nothing back for later: send what is newest then.
    bool may_send_payload(ConnectionId id, Time now) const;

    // Sends 1 to max_payload_size bytes now, after the messages that are due and that the link has room for.
    // The third and later payloads of one update may wait for the link too.
    void send_payload(ConnectionId id, std::string_view bytes, Time now);

    // Sends what did not ride with a payload, and ends silent connections. Call it at the end of every tick.
    void flush(Time now);

    // Says goodbye now. No event follows for this id, and sending to it does nothing.
    void close(ConnectionId id, const Goodbye& goodbye, Time now);

    // These bear on later logins only.
    void set_limits(int max_clients, int max_clients_per_address);
    void set_password(const std::optional<PasswordProof>& password);
    const std::optional<PasswordProof>& password() const;

    // With no connection, even a half-made or closing one, nothing happens until the next datagram.
    bool is_idle() const;

    int client_count() const;
    const Peer& peer(ConnectionId id) const;  // Its address follows the client.
    const ConnectionStats& stats(ConnectionId id) const;
    const EndpointCounters& counters() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::inline net
