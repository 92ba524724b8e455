// Clients of the TCP port, for tests.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/net/asio_address.hpp"
#include "common/socket/tcp_socket.hpp"
#include "common/socket/web_socket.hpp"
#include "tests/unit/host/outcomes.hpp"

namespace gobblenet {

// Says and reads bytes as they are.
class RawVisitor {
public:
    explicit RawVisitor(const Address& server) {
        socket_.open(boost::asio::ip::tcp::v4());
        socket_.set_option(TcpSocket::Stream::receive_buffer_size(4'096));
        socket_.connect({to_asio(server.ip), server.port});
    }

    void say(std::string_view bytes) {
        socket_.non_blocking(false);
        boost::system::error_code error;
        while (!bytes.empty() && !error) bytes.remove_prefix(socket_.write_some(boost::asio::buffer(bytes), error));
    }

    bool upgrade(const std::string& more_headers = {}) {
        say("GET /play HTTP/1.1\r\nHost: localhost\r\nConnection: keep-alive, Upgrade\r\nUpgrade: websocket\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n" +
            more_headers + "\r\n");
        return hears("\r\n\r\n") && heard.starts_with("HTTP/1.1 101");
    }

    bool hears(std::string_view text) {
        return eventually([&] { return !read() || heard.find(text) != std::string::npos; }) &&
               heard.find(text) != std::string::npos;
    }

    bool is_cut() {
        return eventually([&] { return !read(); });
    }

    // Whether the connection is still open.
    bool read() {
        socket_.non_blocking(true);
        std::array<char, 4'096> buffer{};
        boost::system::error_code error;
        while (!error) heard.append(buffer.data(), socket_.read_some(boost::asio::buffer(buffer), error));
        return error == boost::asio::error::would_block;
    }

    std::string heard;

private:
    boost::asio::io_context io_;
    TcpSocket::Stream socket_{io_};
};

struct WebSocketVisitor : WebSocket::Listener {
    explicit WebSocketVisitor(const Address& server) : socket(poller, server, "localhost", *this) {}

    void received(std::string_view datagram) override { heard.emplace_back(datagram); }
    void closed(const std::string& why) override { end = why; }

    template <class Condition>
    bool runs_until(const Condition& condition) {
        return eventually([&] {
            poller.poll();
            return condition();
        });
    }

    bool opens() {
        return runs_until([this] { return !socket.is_busy() || end; }) && !end;
    }

    bool ends() {
        return runs_until([this] { return end.has_value(); });
    }

    Poller poller;
    WebSocket socket;
    std::vector<std::string> heard;
    std::optional<std::string> end;
};

}  // namespace gobblenet
