#include "server/web/http_server.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <sstream>
#include <utility>
#include <vector>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "common/net/asio_address.hpp"
#include "common/socket/web_socket.hpp"

namespace gobblenet::web {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using boost::system::error_code;
using Request = http::request<http::empty_body>;

constexpr std::uint32_t max_request_size = 16'384;
constexpr int download_backlog = 65'536;
constexpr std::size_t max_write_size = 16'384;  // So that downloads take turns with the WebSockets.

constexpr const char* content_security_policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

std::string header_value(const Request& request, beast::string_view name) {
    std::string joined;
    for (auto [field, end] = request.equal_range(name); field != end; ++field) {
        joined.append(joined.empty() ? "" : ",").append(field->value());
    }
    return joined;
}

bool accepts_gzip(const Request& request) {
    for (const auto& [coding, parameters] : http::ext_list(request[http::field::accept_encoding])) {
        if (!beast::iequals(coding, "gzip")) continue;
        return parameters.begin() == parameters.end() ||
               parameters.begin()->second.find_first_not_of("0.") != beast::string_view::npos;
    }
    return false;
}

std::string head_of(const Response& response, bool keep_alive) {
    http::response<http::empty_body> head(static_cast<http::status>(response.status), 11);
    head.keep_alive(keep_alive);
    head.set(http::field::cache_control, response.cache_control);
    if (head.result() != http::status::not_modified) {
        head.set(http::field::content_type, response.content_type);
        head.content_length(response.body.size());
    }
    if (!response.etag.empty()) {
        head.set(http::field::etag, response.etag);
        head.set(http::field::vary, "Accept-Encoding");
    }
    if (response.gzipped) head.set(http::field::content_encoding, "gzip");
    if (head.result() == http::status::method_not_allowed) head.set(http::field::allow, "GET, HEAD");
    if (head.result() == http::status::upgrade_required) head.set(http::field::sec_websocket_version, "13");
    head.set("Content-Security-Policy", content_security_policy);
    head.set("Cross-Origin-Resource-Policy", "same-origin");
    head.set("Referrer-Policy", "same-origin");
    head.set("X-Content-Type-Options", "nosniff");
    std::ostringstream text;
    text << head.base();
    return text.str();
}

}  // namespace

class HttpServer::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(HttpServer& server, TcpSocket::Stream socket, const Address& peer)
        : server_(server), socket_(std::move(socket)), peer_(peer), origin_(peer.ip.origin()) {
        limit_backlog(socket_, download_backlog);
    }

    void read_request() {
        allow(server_.limits_.for_request);
        parser_.emplace().header_limit(max_request_size);
        http::async_read_header(socket_, buffer_, *parser_,
                                beast::bind_front_handler(&Connection::on_request, shared_from_this()));
    }

    void cut() {
        error_code ignored;
        socket_.close(ignored);
        server_.connections_.erase(shared_from_this());
    }

    const Ip& origin() const { return origin_; }
    Time last_progress() const { return last_progress_; }
    Time deadline() const { return deadline_; }

private:
    void allow(Duration time) {
        last_progress_ = std::chrono::steady_clock::now();
        deadline_ = last_progress_ + time;
    }

    void on_request(const error_code& error, std::size_t /*size*/) {
        const Request& request = parser_->get();
        keep_alive_ = false;
        if (error == http::error::header_limit) {
            respond({431, "The request is over 16 KiB. Clear this site's cookies.\n"});
        } else if (!socket_.is_open() || error == http::error::end_of_stream) {
            cut();
        } else if (error) {
            respond({400, "That is not a plain HTTP request. Open the link with http://, not https://.\n"});
        } else if ((request.method() != http::verb::get && request.method() != http::verb::head) ||
                   !parser_->is_done()) {
            respond({405, "Use GET, with no body.\n"});
        } else {
            serve(request);
        }
    }

    void serve(const Request& request) {
        const Verdict verdict =
            server_.filter_.judge(peer_.ip, {.host = header_value(request, "Host"),
                                             .origin = header_value(request, "Origin"),
                                             .forwarded_for = header_value(request, "X-Forwarded-For"),
                                             .forwarded_proto = header_value(request, "X-Forwarded-Proto")});
        if (verdict.unknown_proxy) server_.events_.unknown_proxy(peer_.ip);
        const std::string_view path = request.target().substr(0, request.target().find('?'));
        if (!verdict.refusal.empty()) {
            respond({403, verdict.refusal});
        } else if (path != web_socket_path) {
            keep_alive_ = request.keep_alive();
            respond(server_.site_.respond({path, accepts_gzip(request), request[http::field::if_none_match]}));
        } else if (beast::websocket::is_upgrade(request) && request[http::field::sec_websocket_version] == "13" &&
                   buffer_.size() == 0) {
            server_.events_.upgraded({std::move(socket_)}, request[http::field::sec_websocket_key],
                                     {verdict.visitor, peer_.port});
            cut();
        } else {
            respond({426, "This path takes only a WebSocket. A proxy must pass on the Upgrade header.\n"});
        }
    }

    void respond(const Response& response) {
        head_ = head_of(response, keep_alive_);
        body_ = parser_->get().method() == http::verb::head ? std::string_view() : response.body;
        write();
    }

    void write() {
        allow(server_.limits_.for_progress);
        const std::array buffers{asio::buffer(std::as_const(head_)), asio::buffer(body_, max_write_size)};
        socket_.async_write_some(buffers, beast::bind_front_handler(&Connection::on_written, shared_from_this()));
    }

    void on_written(const error_code& error, std::size_t size) {
        body_.remove_prefix(size - std::min(size, head_.size()));
        head_.erase(0, size);
        if (!error && (!head_.empty() || !body_.empty())) {
            write();
        } else if (!error && keep_alive_) {
            read_request();
        } else {
            cut();
        }
    }

    HttpServer& server_;
    TcpSocket::Stream socket_;
    Address peer_;
    Ip origin_;
    Time last_progress_;
    Time deadline_;

    beast::flat_buffer buffer_;
    std::optional<http::request_parser<http::empty_body>> parser_;
    bool keep_alive_ = false;
    std::string head_;  // What is left to write of each.
    std::string_view body_;
};

HttpServer::HttpServer(asio::io_context& io, const Address& address, RequestFilter filter,
                       std::span<const SiteFile> files, const WebLimits& limits, Events events)
    : filter_(std::move(filter)), site_(files), limits_(limits), events_(std::move(events)), acceptor_(io), pause_(io) {
    const asio::ip::tcp::endpoint endpoint(to_asio(address.ip), address.port);
    acceptor_.open(endpoint.protocol());
    if (!address.ip.is_v4()) acceptor_.set_option(asio::ip::v6_only(false));
#ifndef _WIN32  // There it is not needed for a restart, and would take a port that is in use.
    acceptor_.set_option(asio::socket_base::reuse_address(true));
#endif
    acceptor_.bind(endpoint);
    acceptor_.listen();
    address_ = {address.ip, acceptor_.local_endpoint().port()};
    accept();
}

void HttpServer::accept() {
    acceptor_.async_accept(beast::bind_front_handler(&HttpServer::on_accepted, this));
}

void HttpServer::on_accepted(const error_code& error, TcpSocket::Stream socket) {
    if (!acceptor_.is_open()) return;
    if (error) {  // Out of descriptors, most likely.
        pause_.expires_after(std::chrono::milliseconds(100));
        pause_.async_wait([this](const error_code&) { accept(); });
        return;
    }
    accept();
    error_code gone;
    const auto remote = socket.remote_endpoint(gone);
    if (gone) return;
    const Address peer{from_asio(remote.address()), remote.port()};
    make_room_for(peer.ip);
    (*connections_.insert(std::make_shared<Connection>(*this, std::move(socket), peer)).first)->read_request();
    events_.accepted();
}

// A newcomer pushes out whoever has done nothing for longest, so that clients that say nothing keep nobody out.
void HttpServer::make_room_for(const Ip& peer) {
    std::vector<Connection*> rivals;
    const Ip origin = peer.origin();
    if (!peer.is_loopback() && !filter_.is_trusted_proxy(peer)) {
        for (const auto& connection : connections_) {
            if (connection->origin() == origin) rivals.push_back(connection.get());
        }
    }
    if (rivals.size() < limits_.http_connections_per_address) {
        if (connections_.size() < limits_.http_connections) return;
        for (const auto& connection : connections_) rivals.push_back(connection.get());
    }
    std::ranges::min(rivals, {}, &Connection::last_progress)->cut();
}

void HttpServer::cut_overdue(Time now) {
    for (const auto& connection : std::vector(connections_.begin(), connections_.end())) {
        if (connection->deadline() <= now) connection->cut();
    }
}

void HttpServer::close() {
    error_code ignored;
    acceptor_.close(ignored);
    cut_overdue(Time::max());
}

}  // namespace gobblenet::web
