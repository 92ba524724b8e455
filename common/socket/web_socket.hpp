// Datagrams over a WebSocket, one to a binary message. It loses datagrams as UDP does: what the other end is too slow
// to take is dropped, so that after a stall the next thing to arrive is new.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "common/net/address.hpp"
#include "common/socket/poller.hpp"

namespace gobblenet::inline socket {

inline constexpr std::string_view web_socket_path = "/play";

struct TcpSocket;

class WebSocket {
public:
    // The socket's thread calls these, but never from inside one of its methods. They may destroy it.
    class Listener {
    public:
        virtual ~Listener() = default;
        virtual void received(std::string_view datagram) = 0;
        // Text, a message too large for a datagram and a flood all end it. `why` is the other end's or the system's.
        virtual void closed(const std::string& why) = 0;
    };

    // The numbers are RFC 6455's.
    enum class CloseCode : std::uint16_t { going_away = 1'001, try_again_later = 1'013 };

    // Answers an upgrade request that has been read, and had this Sec-WebSocket-Key.
    WebSocket(TcpSocket socket, std::string_view key, Listener& listener);
    // `host` is for the Host header.
    WebSocket(Poller& poller, const Address& server, std::string host, Listener& listener);

    // Cuts the connection. The listener hears no more.
    ~WebSocket();
    WebSocket(const WebSocket&) = delete;
    WebSocket& operator=(const WebSocket&) = delete;

    void send(std::string_view datagram);

    // Whether a datagram would have to wait.
    bool is_busy() const;

    // Sends what waits, and then takes its leave. The reason has at most 123 bytes.
    void close(CloseCode code, std::string_view reason = {});

private:
    class Parts;
    std::shared_ptr<Parts> parts_;  // Pending operations share it.
};

}  // namespace gobblenet::inline socket
