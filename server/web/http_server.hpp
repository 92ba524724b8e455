// Accepts connections on the game's TCP port, serves the site, and hands over those that ask for a WebSocket.
#pragma once

#include <functional>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include <boost/asio/steady_timer.hpp>

#include "common/socket/tcp_socket.hpp"
#include "server/web/request_filter.hpp"
#include "server/web/site.hpp"

namespace gobblenet::web {

class HttpServer {
public:
    struct Events {
        std::function<void()> accepted;
        std::function<void(TcpSocket socket, std::string_view key, const Address& visitor)> upgraded;
        std::function<void(const Ip& proxy)> unknown_proxy;
    };

    // Throws boost::system::system_error if it cannot have the port.
    HttpServer(boost::asio::io_context& io, const Address& address, RequestFilter filter,
               std::span<const SiteFile> files, const WebLimits& limits, Events events);

    const Address& address() const { return address_; }

    void set_policy(bool private_only, const WebLimits& limits) {
        filter_.set_private_only(private_only);
        limits_ = limits;
    }

    void cut_overdue(Time now);
    bool empty() const { return connections_.empty(); }

    // Frees the port and cuts every connection.
    void close();

private:
    class Connection;

    void accept();
    void on_accepted(const boost::system::error_code& error, TcpSocket::Stream socket);
    void make_room_for(const Ip& peer);

    Address address_;
    RequestFilter filter_;
    Site site_;
    WebLimits limits_;
    Events events_;
    boost::asio::basic_socket_acceptor<boost::asio::ip::tcp, boost::asio::io_context::executor_type> acceptor_;
    boost::asio::steady_timer pause_;
    std::set<std::shared_ptr<Connection>> connections_;
};

}  // namespace gobblenet::web
