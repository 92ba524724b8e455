#include "common/socket/poller.hpp"

#include <utility>

#include <boost/asio/post.hpp>

#include "common/socket/poller_parts.hpp"

namespace gobblenet::inline socket {

Poller::Poller() : parts_(std::make_unique<Parts>()) {}

Poller::~Poller() = default;

void Poller::wait_until(Time deadline) {
    // A timer, because run_one_until counts in whole milliseconds.
    if (deadline != Time::max()) {
        parts_->timer.expires_at(deadline);
        parts_->timer.async_wait([](const boost::system::error_code&) {});
    }
    parts_->io.run_one();
    parts_->timer.cancel();
    poll();
}

void Poller::poll() {
    parts_->io.poll();
}

void Poller::poll_if_posted() {
    if (parts_->has_posts.exchange(false)) poll();
}

void Poller::post(std::function<void()> task) {
    boost::asio::post(parts_->io, std::move(task));
    parts_->has_posts = true;
}

}  // namespace gobblenet::inline socket
