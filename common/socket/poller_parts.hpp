#pragma once

#include <atomic>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

#include "common/socket/poller.hpp"

namespace gobblenet::inline socket {

struct Poller::Parts {
    std::atomic<bool> has_posts = false;
    boost::asio::io_context io{1};
    boost::asio::steady_timer timer{io};
    boost::asio::executor_work_guard<boost::asio::io_context::executor_type> keep_running{io.get_executor()};
};

}  // namespace gobblenet::inline socket
