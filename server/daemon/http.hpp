// Just enough HTTP: a few pages to serve, and a call to a sidecar.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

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

struct SidecarAnswer {
    std::string failure;  // Empty if the status was 200.
    std::string body;
};

// To a port on loopback. A POST carries an empty JSON object.
enum class HttpMethod : std::uint8_t { get, post };
boost::asio::awaitable<SidecarAnswer> call_sidecar(std::uint16_t port, HttpMethod method, std::string path);

}  // namespace gobblenet::daemon
