// Every way that datagrams reach the server, behind one face: UDP, and WebSockets on the same port number. The game
// gets one stream in the order of arrival, and a reply goes back the way that its path came.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/host/game_socket.hpp"
#include "server/rooms/server_settings.hpp"
#include "server/web/web_server.hpp"

namespace gobblenet::host {

class Transports final : public DatagramSink {
public:
    using Receiver = GameSocket::Receiver;

    // If it cannot have the TCP port it goes on with UDP alone. The log is called from another thread.
    Transports(Poller& poller, UdpSocket udp, const web::WebSettings& web, const rooms::ServerSettings& server,
               std::function<void(const std::string& line)> log);

    // These are as in GameSocket.
    void drain(const Receiver& receiver);
    Time next_drain() const { return udp_.next_drain(); }
    // The poller calls it for each transport that has something, so perhaps twice.
    void when_readable(const std::function<void()>& callback);
    void stop_watching();
    bool times_arrivals() const { return udp_.times_arrivals(); }
    void send(const NetPath& path, std::string_view bytes) override;
    void flush();

    std::int64_t send_failures() const { return udp_.send_failures(); }

    // For any thread.
    void apply(const rooms::ServerSettings& server);
    const Address& address() const { return address_; }
    bool serves_web() const { return web_ != nullptr; }
    int web_sockets() const { return web_ ? static_cast<int>(web_->web_socket_count()) : 0; }
    // Where a browser can play, the likeliest first. If there is none, `why_no_links` has a sentence for the host.
    std::vector<std::string> links() const;
    const std::string& why_no_links() const { return why_no_links_; }
    bool serves_page() const { return why_no_links_.empty(); }
    // The operator's --web-link, if there is one and a page behind it.
    std::string public_link() const { return serves_page() && given_link_ ? given_link_->to_string() : ""; }

private:
    Poller& poller_;
    GameSocket udp_;
    Address address_;
    std::optional<web::Url> given_link_;
    std::string why_no_links_;
    std::unique_ptr<web::WebServer> web_;
    DatagramQueue from_web_;
    std::vector<Datagram> merged_;
};

}  // namespace gobblenet::host
