// The client's end of one connection, with the guarantees of server_endpoint.hpp. To connect again, make a new one.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/net/connection_stats.hpp"
#include "common/net/datagram.hpp"
#include "common/net/goodbye.hpp"
#include "common/net/identity.hpp"

namespace gobblenet::inline net {

struct ClientCredentials {
    Identity identity;
    std::uint32_t slot = 0;
    std::uint32_t simulation_version = 0;
    std::string password{};  // Only a proof of it is sent.

    // If the server proves another key, the connection ends (key_changed) before the identity or proof is sent.
    // Ask the person; if they agree, connect again expecting server_key().
    std::optional<PublicKey> expected_server_key{};
};

// A handler may send and close, but must not destroy the endpoint. `transmit` must not call back into it.
class ClientEvents {
public:
    virtual ~ClientEvents() = default;

    // A datagram for the server.
    virtual void transmit(std::string_view datagram) = 0;

    // These come only out of ClientEndpoint::receive and ::flush.
    virtual void connected(Time now) = 0;
    virtual void message(std::string_view bytes, Time now) = 0;
    virtual void payload(std::string_view bytes, Time now) = 0;
    // Refused, unanswered or ended. It does not follow `close`.
    virtual void disconnected(const Goodbye& goodbye, Time now) = 0;
};

class ClientEndpoint {
public:
    enum class Status : std::uint8_t { connecting, connected, closed };

    // The first flush sends the hello.
    ClientEndpoint(const ClientCredentials& credentials, ClientEvents& events, Time now);
    ~ClientEndpoint();
    ClientEndpoint(const ClientEndpoint&) = delete;
    ClientEndpoint& operator=(const ClientEndpoint&) = delete;

    // `waited` is how long the datagram lay in the socket.
    void receive(std::string_view datagram, Time now, Duration waited = {});

    // Both do nothing unless connected. A message leaves with the next payload or flush; a payload leaves now.
    void send_message(std::string_view bytes);
    void send_payload(std::string_view bytes, Time now);

    // Sends what is due, and gives up on a silent server. Call it at next_flush, which any other call may move.
    void flush(Time now);
    Time next_flush() const;  // May be in the past. Time::max() once closed.

    void close(const Goodbye& goodbye, Time now);

    Status status() const;
    const std::optional<PublicKey>& server_key() const;  // Once the server has proven it.
    const ConnectionStats& stats() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gobblenet::inline net
