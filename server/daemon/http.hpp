// Just enough HTTP: a few pages to serve, and a call to a sidecar.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>

#include "common/net/address.hpp"

namespace gobblenet::daemon {

struct HttpPage {
    unsigned status = 200;
    std::string body;
    const char* content_type = "text/plain; charset=utf-8";
};

using PageSource = std::function<HttpPage(std::string_view path)>;

// Answers GET and HEAD for as long as the io_context runs, one request a connection. Gives the address that it took,
// or throws std::runtime_error.
Address serve_http(boost::asio::io_context& io, const Address& address, PageSource pages);

// Posts an empty JSON object to a port on loopback. Gives what went wrong, or nothing if the answer was 200.
boost::asio::awaitable<std::string> post_to_sidecar(std::uint16_t port, std::string path);

}  // namespace gobblenet::daemon
