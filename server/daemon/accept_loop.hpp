#pragma once

#include <chrono>
#include <functional>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>

namespace gobblenet::daemon {

namespace asio = boost::asio;

inline asio::awaitable<void> pause_for(std::chrono::milliseconds duration) {
    asio::steady_timer timer(co_await asio::this_coro::executor, duration);
    co_await timer.async_wait(asio::use_awaitable);
}

// Starts `serve(socket)` for each connection, until the io_context stops. Whatever it throws ends only that connection.
template <class Protocol>
asio::awaitable<void> accept_loop(typename Protocol::acceptor acceptor,
                                  std::function<asio::awaitable<void>(typename Protocol::socket)> serve) {
    for (;;) {
        boost::system::error_code error;
        auto socket = co_await acceptor.async_accept(asio::redirect_error(asio::use_awaitable, error));
        if (error) {
            co_await pause_for(std::chrono::milliseconds(100));  // Out of descriptors, most likely.
        } else {
            asio::co_spawn(acceptor.get_executor(), serve(std::move(socket)), asio::detached);
        }
    }
}

}  // namespace gobblenet::daemon
