#pragma once

#include <chrono>
#include <memory>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

namespace gobblenet::daemon {

// A socket that closes after five seconds, which fails whatever is waiting on it.
struct TimedSocket {
    static std::shared_ptr<TimedSocket> start(boost::asio::ip::tcp::socket socket) {
        boost::asio::steady_timer timer(socket.get_executor(), std::chrono::seconds(5));
        auto timed = std::make_shared<TimedSocket>(TimedSocket{std::move(socket), std::move(timer)});
        timed->timer.async_wait([weak = std::weak_ptr(timed)](const boost::system::error_code&) { close(weak); });
        return timed;
    }

    static void close(const std::weak_ptr<TimedSocket>& weak) {
        boost::system::error_code ignored;
        if (const auto timed = weak.lock()) timed->socket.close(ignored);
    }

    boost::asio::ip::tcp::socket socket;
    boost::asio::steady_timer timer;
};

}  // namespace gobblenet::daemon
