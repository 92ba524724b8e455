// Bytes on the game's TCP port, on loopback: HTTP, or WebSocket frames after a sound upgrade. Once the visitor has
// gone, the server must hold nothing for it.
#include <array>

#include <boost/asio/write.hpp>

#include "common/net/asio_address.hpp"
#include "server/web/http_server.hpp"
#include "server/web/web_socket_table.hpp"
#include "tests/fuzz/fuzz_script.hpp"

namespace gobblenet {
namespace {

namespace asio = boost::asio;

constexpr std::string_view upgrade =
    "GET /play HTTP/1.1\r\nHost: localhost\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n";
constexpr web::SiteFile page{"/index.html", R"(W/"1")", "gzipped", 0};

class EchoServer {
public:
    void visit(FuzzScript script) {
        asio::ip::tcp::socket visitor(io_);
        visitor.connect({to_asio(http_.address().ip), http_.address().port});
        visitor.set_option(asio::ip::tcp::no_delay(true));
        visitor.set_option(asio::socket_base::linger(true, 0));  // Or the ports would run out.
        visitor.non_blocking(true);
        while (http_.empty()) io_.run_one();
        if (script.byte() % 2 == 1) exchange(visitor, upgrade);
        while (script.has_more()) exchange(visitor, script.text());
        visitor.close();
        while (!http_.empty() || sockets_.size() > 0) io_.run_one();
    }

private:
    void exchange(asio::ip::tcp::socket& visitor, std::string_view bytes) {
        boost::system::error_code cut_off;
        asio::write(visitor, asio::buffer(bytes), cut_off);
        io_.poll();
        while (!cut_off) visitor.read_some(asio::buffer(reply_), cut_off);
    }

    void echo(const NetPath& path, std::string_view datagram) {
        require(datagram.size() <= max_datagram_size);
        sockets_.send(path, datagram, std::chrono::steady_clock::now());
    }

    asio::io_context io_;
    std::array<char, 4'096> reply_{};
    web::WebSocketTable sockets_{{}, std::bind_front(&EchoServer::echo, this)};
    web::HttpServer http_{io_,
                          {Ip::v4(127, 0, 0, 1), 0},
                          {{.trusted_proxies = {Subnet::of(Ip::v4(127, 0, 0, 1), 128)}}, false},
                          {&page, 1},
                          {},
                          {[] {}, std::bind_front(&web::WebSocketTable::add, &sockets_), [](const Ip&) {}}};
};

}  // namespace
}  // namespace gobblenet

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gobblenet;
    static EchoServer server;
    server.visit({data, size});
    return 0;
}
