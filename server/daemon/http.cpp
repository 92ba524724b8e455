#include "server/daemon/http.hpp"

#include <deque>
#include <memory>
#include <sstream>
#include <stdexcept>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "common/net/asio_address.hpp"
#include "server/daemon/accept_loop.hpp"
#include "server/daemon/timed_socket.hpp"

namespace gobblenet::daemon {
namespace {

namespace http = boost::beast::http;
using asio::ip::tcp;

constexpr std::size_t max_http_connections = 64;
constexpr std::uint32_t max_header_size = 8'192;

HttpPage page_for(const boost::system::error_code& error, const http::request<http::empty_body>& request,
                  const PageSource& pages) {
    if (error == http::error::header_limit) return {431, "The request is too large.\n"};
    if (error) return {400, "That is not an HTTP request.\n"};
    if (request.method() != http::verb::get && request.method() != http::verb::head) return {405, "Use GET.\n"};
    const std::string_view target(request.target().data(), request.target().size());
    return pages(target.substr(0, target.find('?')));
}

template <class Message>
std::string wire_form(const Message& message) {
    std::ostringstream text;
    text << message;
    return text.str();
}

asio::awaitable<void> serve_request(std::shared_ptr<TimedSocket> timed, PageSource pages) {
    boost::beast::flat_buffer buffer;
    http::request_parser<http::empty_body> parser;
    parser.header_limit(max_header_size);
    boost::system::error_code error;
    co_await http::async_read_header(timed->socket, buffer, parser, asio::redirect_error(asio::use_awaitable, error));

    HttpPage page = page_for(error, parser.get(), pages);
    http::response<http::string_body> response(static_cast<http::status>(page.status), 11, std::move(page.body));
    response.set(http::field::content_type, page.content_type);
    response.set(http::field::allow, "GET, HEAD");
    response.keep_alive(false);
    response.prepare_payload();
    if (parser.get().method() == http::verb::head) response.body().clear();
    const std::string bytes = wire_form(response);
    co_await asio::async_write(timed->socket, asio::buffer(bytes), asio::use_awaitable);
}

}  // namespace

Address serve_http(asio::io_context& io, const Address& address, PageSource pages) try {
    tcp::acceptor acceptor(io, tcp::endpoint(to_asio(address.ip), address.port));
    const Address taken{address.ip, acceptor.local_endpoint().port()};
    // A new connection pushes out the oldest, so that clients that say nothing cannot keep a health check waiting.
    auto serve = [pages = std::move(pages),
                  open = std::deque<std::weak_ptr<TimedSocket>>()](tcp::socket socket) mutable {
        std::erase_if(open, [](const auto& timed) { return timed.expired(); });
        if (open.size() == max_http_connections) {
            TimedSocket::close(open.front());
            open.pop_front();
        }
        const auto timed = TimedSocket::start(std::move(socket));
        open.push_back(timed);
        return serve_request(timed, pages);
    };
    asio::co_spawn(io, accept_loop<tcp>(std::move(acceptor), std::move(serve)), asio::detached);
    return taken;
} catch (const boost::system::system_error& error) {
    throw std::runtime_error("Cannot serve HTTP on TCP " + address.to_string() + ": " + error.code().message() +
                             ". Choose another --http-port or --http-bind.");
}

asio::awaitable<SidecarAnswer> call_sidecar(std::uint16_t port, HttpMethod method, std::string path) {
    const bool posts = method == HttpMethod::post;
    http::request<http::string_body> request(posts ? http::verb::post : http::verb::get, path, 11, posts ? "{}" : "");
    request.set(http::field::host, "localhost:" + std::to_string(port));
    request.set(http::field::content_type, "application/json");
    request.keep_alive(false);
    request.prepare_payload();
    const std::string bytes = wire_form(request);

    const auto timed = TimedSocket::start(tcp::socket(co_await asio::this_coro::executor));
    const tcp::endpoint sidecar(asio::ip::address_v4::loopback(), port);
    boost::beast::flat_buffer buffer;
    http::response_parser<http::string_body> parser;
    boost::system::error_code error;
    auto token = asio::redirect_error(asio::use_awaitable, error);
    co_await timed->socket.async_connect(sidecar, token);
    if (!error) co_await asio::async_write(timed->socket, asio::buffer(bytes), token);
    if (!error) co_await http::async_read(timed->socket, buffer, parser, token);
    if (error) co_return SidecarAnswer{error.message(), {}};
    const unsigned status = parser.get().result_int();
    co_return SidecarAnswer{status == 200 ? "" : "HTTP status " + std::to_string(status), parser.get().body()};
}

}  // namespace gobblenet::daemon
